import random
from pathlib import Path

import pytest

from clregress.author import paste
from clregress.author.skeleton import LARGEST_KERNEL, make_skeleton
from clregress.support.errors import UserError
from clregress.testfile.inferred_features import inferred_features
from clregress.testfile.kernel_text import bare_code
from clregress.testfile.source import TestFile

KERNEL = """\
kernel void scale(global const int *x, global int *out, int factor) {
  // Größe “bleibt” – so
  if (x[0] < 9 && factor > 0)
    printf("big – %c\\n", 'y');
  out[0] = x[0] * factor - 1;
}
"""


@pytest.fixture
def skeleton(tmp_path):
    def make(source, options="", kernel=None):
        path = tmp_path / "post.cl"
        path.write_bytes(source.encode() if isinstance(source, str) else source)
        return TestFile(path, make_skeleton(path, path, options, kernel).text)

    return make


def run_line(test):
    return " ".join(test.joined("RUN")[0].text.split()).replace("FILL_IN", "?")


def test_lint_refuses_the_skeleton_until_it_is_filled_in(sh, tmp_path):
    (tmp_path / "a pöst.cl").write_text("kernel void k(global int *out) { *out = 3; }")
    assert sh("clregress", "new", "a pöst.cl", "-o", "new/test.cl").returncode == 0
    refused = sh("clregress", "lint", "new/test.cl")
    assert refused.returncode == 1 and "replace the placeholder" in refused.stdout
    path = tmp_path / "new/test.cl"
    text = path.read_text()
    for value in ("Title", "a forum, 2020", "none", "crash", "Prose", "1", "out[0] = 3"):
        text = text.replace("FILL_IN", value, 1)
    path.write_text(text)
    assert sh("clregress", "lint", path).returncode == 0
    again = sh("clregress", "new", "a pöst.cl", "-o", path)
    assert again.returncode == 2 and "--force" in again.stderr
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("parameter", "body", "flags"),
    [
        ("global unsigned *p", "p[1] = 1;", "--out p:uint[?]"),
        ("global float4 *p", "(p + 1)->x = 1;", "--out p:float4[?]"),
        ("global long *p", "long x = p[0];", "--in p:long=?"),
        ("global int *p", "p[0] += 1;", "--inout p:int=?"),
        ("global int *p", "global int *q = p; *q = 1;", "--inout p:int=?"),
        ("global half *p", "vstore_half(1.f, 0, p);", "--out p:half[?]"),
        ("constant REAL *p", "", "--in p:float=?"),
        ("local short *p", "", "--global ? --local ? --local-mem p:short[?]"),
        ("signed char p", "", "--scalar p:char=?"),
        ("Pair p", "", "--scalar 'p:{uchar[6],int}=?'"),
        ("Pairs p", "p->b = 1;", "--out 'p:{uchar[6],int}[?]'"),
        ("global void *p", "", "--in p:?=?"),
        ("write_only image2d_array_t p", "", "--out p:?[?] --image p=2d-array,?"),
        ("image2d_t p, sampler_t s", "", "--in p:?=? --image p=2d,? --sampler s=?"),
    ],
)
def test_the_run_line_follows_the_signature(skeleton, parameter, body, flags):
    test = skeleton(
        "#define REAL float\ntypedef struct { uchar a[2][3]; int b; } Pair;\n"
        f"typedef global Pair *Pairs;\n__kernel void k({parameter}) {{ {body} }}\n"
    )
    assert run_line(test) == f"%clrun %s {flags} | FileCheck %s"


def test_options_and_the_choice_of_kernel(skeleton):
    source = "kernel void a(T x) {}\nkernel void b(T y) { int z; int *generic_pointer = &z; }\n"
    with pytest.raises(UserError, match=r"post.cl:1:15: error: unknown type name 'T'"):
        skeleton(source)
    assert "--options='-DT=int -w' --kernel b --scalar y:int" in run_line(
        skeleton(source, "-DT=int -w", "b")
    )
    with pytest.raises(UserError, match="no kernel 'c', only: a b"):
        skeleton(source, "-DT=int", "c")


def test_a_kernel_that_needs_opencl_c_2_gets_it(skeleton):
    test = skeleton("kernel void k(global int *p) { *p = work_group_reduce_add(1); }\n")
    assert test.field("REQUIRES") == ["opencl-c-2.0"]
    assert "--options=-cl-std=CL2.0" in run_line(test)


@pytest.mark.parametrize(
    ("source", "features"),
    [
        ('// double printf(\nchar *s = "image2d_t";', []),
        ('double4 x; printf("a");', ["fp64", "printf"]),
        ("#pragma OPENCL EXTENSION cl_khr_fp16 : enable", ["fp16"]),
        ("#pragma OPENCL EXTENSION cl_khr_depth_images: enable", ["cl_khr_depth_images"]),
        ("#ifdef cl_amd_printf\n#pragma OPENCL EXTENSION cl_amd_printf : enable\n#endif", []),
        ("sub_group_any(1)", ["sub-groups"]),
    ],
)
def test_features_come_from_the_code(source, features):
    assert inferred_features(source, "") == features


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeff" + KERNEL.replace("\n", "\r\n"),
        KERNEL.replace("  out", "\xa0\u2009o\u200but").replace("- 1", "\u2212 1"),
        KERNEL.replace('("', "(“").replace('n"', "n”").replace("'y'", "‘y’"),
        KERNEL.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"),
        f"```c\n{KERNEL}```\n",
    ],
)
def test_a_pasted_kernel_gives_the_same_test(skeleton, pasted):
    test = skeleton(pasted)
    assert test.text == skeleton(KERNEL).text
    assert test.text.endswith(KERNEL)


def test_a_kernel_on_one_line(skeleton):
    test = skeleton("#pragma OPENCL EXTENSION cl_khr_fp64 : enable kernel void k(double x) {}")
    assert test.text.endswith(": enable\nkernel void k(double x) {}\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("kernel void k(int i) {\n  i–;\n}", r"post.cl:2:4: U\+2013 EN DASH.*\n  i–;\n   \^"),
        ("kernel void k(int i) { // count i++; }", "post.cl:1:24: .* this // swallows code"),
        ("#define N 4 kernel void k(int i) {}", "post.cl:1:1: .* this #define swallows code"),
        ("", "defines no kernel"),
        (KERNEL.encode("utf-16"), "not UTF-8"),
        ("// RUN: %clrun %s\n", "a test already"),
        (" " * (LARGEST_KERNEL + 1), "larger than"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_what_cannot_be_mended_is_pointed_at(skeleton, source, message):
    with pytest.raises(UserError, match=message):
        skeleton(source)


def test_cleaning_leaves_ascii_alone_and_only_ascii_in_code():
    generator = random.Random(6)
    plain = [*"ab ;{}/*\n\\", '"s"', "'c'"]
    for _ in range(500):
        text = "".join(generator.choices(plain, k=30)) + "\n;\n;"
        assert paste.clean(Path("k.cl"), text) == text
        assert len(bare_code(text)) == len(text)
        odd = "".join(generator.choices([*"ab ;\n\xa0\u200b\u2212\u2028", "“s”"], k=30))
        assert paste.clean(Path("k.cl"), odd).isascii()


@pytest.mark.parametrize(
    "pasted",
    [
        's = "kernel void k(global int *o) {\\n" /* " */\n  "  printf(\\"a\\\\n\\");\\n}\\n";',
        'char *s[] = {"kernel void k(global int *o) {\\n", "  printf(\\"a\\\\n\\");\\n", "}"};',
        'char *s = "kernel void k(global int *o) {\\n\\\n  printf(\\"\\x61\\\\n\\");\\12}";',
        '#include "cl.h"\nauto s = R"cl(kernel void k(global int *o) {\n  printf("a\\n");\n})cl";',
        's = "kernel void k(global int *o) {\\n";\ns += "  printf(\\"a\\\\n\\");\\n" + "}"; f("");',
    ],
)
def test_a_kernel_in_string_literals(skeleton, pasted):
    assert skeleton(pasted).code.strip() == 'kernel void k(global int *o) {\n  printf("a\\n");\n}'


def test_a_gap_in_the_literals_is_pointed_at(skeleton):
    with pytest.raises(UserError, match="post.cl:1:46: the host program puts something"):
        skeleton('s = "kernel void k(global int *o) { *o = 1 +" + to_string(n) + "; }";')
