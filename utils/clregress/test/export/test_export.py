"""`clregress export`: the program's verdict, its data, its refusals and its report."""

import random
import re
import shutil
import struct
import subprocess
import sys

import pytest

from clregress.export import c_text
from clregress.export.c_data import Data
from clregress.export.program import c_program
from clregress.export.report import report
from clregress.export.steps import steps_of
from clregress.export.trial import compile_repro, run_repro
from clregress.plan.query import parse_arguments
from clregress.results.kinds import Kind
from clregress.run.runner import Settings, run_test
from clregress.support.layout import CORPUS, ROOT
from clregress.testfile.source import TestFile

STRICT = ("-std=c99", "-Wall", "-Werror")
SAMPLE = [
    "atomic/histogram-relaunch.cl",
    "control-flow/loop-stops-after-65535-trips.cl",
    "integer/clamp-vector-scalar-bounds.cl",
    "math/remquo-keeps-three-quotient-bits.cl",
    "math/round-literal.cl",
    "printf/percent-sign-doubled.cl",
    "struct/by-value-parameter-aliases-caller.cl",
]


@pytest.fixture
def exported(tools, write_test, tmp_path):
    """Gives the test and its built program."""

    def export(body):
        test = TestFile.read(write_test(body, name="a folder/tëst.cl"))
        source = c_program(test, tools, steps_of(test, tools, tmp_path)).write(tmp_path)
        return test, compile_repro(source, tmp_path, STRICT)

    return export


@pytest.fixture
def agreed(oclgrind):
    """Whether both pass, after asserting that both say the same."""

    def verdict(test, program, variables=None):
        kind = run_test(test, oclgrind, Settings(environment=variables or {})).kind
        done = run_repro(program, oclgrind, variables)
        assert kind != Kind.BROKEN
        assert done.returncode == (kind != Kind.PASS), done.stdout
        return kind == Kind.PASS

    return verdict


def test_a_sample_of_the_corpus_keeps_its_verdicts(sh):
    script = ROOT / "utils/benchmarks/export_verdicts.py"
    drivers = "--drivers=oclgrind-21.10,rusticl-22.3,clover-22.3,pocl-3.1"
    done = sh(sys.executable, script, drivers, *(CORPUS / name for name in SAMPLE))
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count(": agree on a pass and on a") == len(SAMPLE)
    assert "a real failure" in done.stdout and "an injected failure" in done.stdout


# A test that passes, and a fault with which it must not.
CASES = {
    "structs and padded vectors": (
        """
        // RUN: %clrun %s --scalar 's:{char,long,float3}=-1,LONG_MIN,1,2,3.5' \\
        // RUN:   --out 'copy:{char,long,float3}[1]' --out v:ushort3[40] --collapse | FileCheck %s
        // CHECK: copy[0] = (-1, -9223372036854775808, 1, 2, 3.5)
        // CHECK: v[0..38] = (1, 2, 65535)
        // CHECK: v[39] = (0, 0, 0)
        typedef struct { char c; long l; float3 f; } S;
        kernel void k(S s, global S *copy, global ushort3 *v) {
          *copy = s;
          for (int i = 0; i < 40; i++) v[i] = i < 39 ? (ushort3)(1, 2, 65535) : (ushort3)(0);
        }""",
        ("patch", "0 2 164 xor 01"),
    ),
    "bits tell NaNs apart": (
        """
        // RUN: %clrun %s --inout x:float=bits:0x7fc00001 --bits | FileCheck %s
        // CHECK: x[0] = 0x7fc00001
        kernel void k(global float *x) {}""",
        ("patch", "0 0 0 xor 02"),
    ),
    "the sign of a half's zero": (
        """
        // RUN: %clrun %s --out h:half[2] | FileCheck %s
        // CHECK: h[0] = -0
        // CHECK: h[1] = 0.1
        kernel void k(global half *h) { vstore_half(-0.0f, 0, h); vstore_half(0.1f, 1, h); }""",
        ("patch", "0 0 1 xor 80"),
    ),
    "an image and a sampler": (
        """
        // RUN: %clrun %s --in picture:float4=1..24 --image picture=2d-array,3x1x2,RGBA,FLOAT \\
        // RUN:   --sampler how=unnormalized,clamp,nearest --out result:float4[2] \\
        // RUN:   --image result=2d,1x2,RGBA,FLOAT --expect result=9,10,11,12,21,22,23,24 --global 2
        kernel void k(image2d_array_t picture, sampler_t how, write_only image2d_t result) {
          int y = get_global_id(0);
          write_imagef(result, (int2)(0, y), read_imagef(picture, how, (int4)(2, 0, y, 0)));
        }""",
        ("patch", "0 2 16 xor 01"),
    ),
    "other kinds of argument, and names that C has taken": (
        """
        // RUN: %clrun %s --inout read:int=0..63 --sub-buffer read=32..63 --host-ptr read \\
        // RUN:   --null 9 --local-mem int:int[1] --offset 1 --expect read=0..32,-1,34..63
        kernel void launch(global int *a, global int *none, local int *l) {
          *l = none ? 5 : -1;
          a[get_global_id(0)] = *l;
        }""",
        ("skip-launch",),
    ),
    "linked units and a binary": (
        """
        // RUN: %clrun %s --unit=-DONE --unit=-DTWO --via binary --build-only --save-binary %t.bin
        // RUN: %clrun %s --binary %t.bin --out out:int[1] --expect out=42
        // RUN: %clrun %s --via binary '--options=-DONE -DTWO' --out out:int[1] --expect out=42
        int answer(void);
        #ifdef ONE
        int answer(void) { return 42; }
        #endif
        #ifdef TWO
        kernel void k(global int *out) { *out = answer(); }
        #endif""",
        ("error:clCreateProgramWithBinary",),
    ),
    "a build error": (
        """
        // RUN: %clrun %s --expect-build-error=missing_name
        kernel void k(global int *out) { *out = missing_name; }""",
        ("pass-build",),
    ),
    "sorted text": (
        """
        // RUN: %clrun %s --global 2 | sort | FileCheck %s
        // CHECK: "0"? (a|b) {{[xy]}}
        // CHECK: "1"? (a|b) {{[xy]}}
        kernel void k() { printf(" \\"%d\\"?  (a|b) x\\n\\n", 1 - (int)get_global_id(0)); }""",
        ("print", '"0"? a x\n"1"? a x\n'),
    ),
    "blanks that count, before a buffer": (
        """
        // RUN: %clrun %s --inout x:int=7 | FileCheck %s --strict-whitespace
        // CHECK:   7
        // CHECK:x[0] = 7
        kernel void k(global int *x) { printf("%4d", *x); }""",
        ("print", " 7"),
    ),
    "a pattern for a value": (
        """
        // RUN: %clrun %s --inout x:float=1e20,1e-5,1e-4,1e15,88.9,2,2 --collapse | FileCheck %s
        // CHECK: x[0] = 1e+20
        // CHECK: x[1] = 1e-05
        // CHECK: x[2] = 0.0001
        // CHECK: x[3] = 1000000000000000
        // CHECK: x[4] = {{88.9|89}}
        // CHECK: x[5..6] = 2
        kernel void k(global float *x) {}""",
        ("patch", "0 0 16 xor 01"),
    ),
    "a later repeat that differs within the limit": (
        """
        // RUN: %clrun %s --repeat 3 --inout x:float=1 --expect x=1 --ulp 4
        kernel void k(global float *x) {}""",
        ("patch", "2 0 0 xor 01"),
    ),
    "a write past the end": (
        """
        // RUN: %clrun %s --out out:int[1] --expect out=1
        #ifndef STRAY
        #define STRAY 0
        #endif
        kernel void k(global int *out) { out[0] = out[STRAY] = 1; }""",
        ("prepend", "#define STRAY 1"),
    ),
    "more random values than a plan lists": (
        """
        // RUN: %clrun %s --in x:ulong[2200000]=random:1:0:1000 --out sum:ulong[1] --expect sum=1
        kernel void k(global ulong *x, global ulong *sum) { *sum = x[2199999] != x[2199998]; }""",
        ("skip-launch",),
    ),
    "tolerances, undefined elements and ignored text": (
        """
        // RUN: %clrun %s --ignore-printf --inout x:float=100,0,7 --expect x=100.5,0.01,0 \\
        // RUN:   --atol x=0.02 --rtol x=0.005 --ignore x=0,0,1 --inout n:int=8 --expect n=8 \\
        // RUN:   | FileCheck %s
        // CHECK: x: 2 of 2 match
        // CHECK: n: 1 of 1 match
        kernel void k(global float *x, global int *n) { printf("noise"); }""",
        ("patch", "0 0 0 set 00e0c742"),  # 99.9375, just outside
    ),
    "line numbers": (
        """
        // RUN: %clrun %s --out out:int[1] --expect out=8
        kernel void k(global int *out) { *out = __LINE__; }""",
        ("crash:clFinish",),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_program_gives_the_tests_verdict(exported, agreed, fault, case):
    body, injected = CASES[case]
    test, program = exported(body)
    assert agreed(test, program)
    assert not agreed(test, program, fault(*injected))


@pytest.mark.parametrize(
    ("operand", "expect", "right", "last_allowed"),
    [
        ("2", "'y=log(x)'", 0x3F317218, {2, -3}),  # 3 ulp either side of ln 2, just below this
        ("1", "'y=log(x)'", 0, {0}),  # prescribed
        ("2", "y=0.6931472 --ulp 5", 0x3F317218, {5, -5}),
    ],
)
def test_a_limit_ends_where_clruns_does(
    exported, agreed, fault, operand, expect, right, last_allowed
):
    test, program = exported(
        f"// RUN: %clrun %s --in x:float={operand} --out y:float[1] --expect {expect}\n"
        "kernel void k(global float *x, global float *y) { *y = log(*x); }\n"
    )

    def passes(distance):
        value = struct.pack("<I", right + distance).hex()
        return agreed(test, program, fault("patch", f"0 1 0 set {value}"))

    for distance in last_allowed:
        assert passes(distance)
        assert not passes(distance + (1 if distance >= 0 else -1))


def test_the_program_names_the_device_the_values_and_a_hang(exported, oclgrind, fault):
    _, program = exported(
        "// RUN: %clrun %s --timeout 3 --inout out:float=88.9 --expect out=89\n"
        "kernel void k(global float *out) {}\n"
    )
    said = run_repro(program, oclgrind).stdout
    assert "Device:   Oclgrind Simulator" in said
    assert "out[0]: expected 89, actual 88.9  <-- wrong" in said
    assert "Segmentation fault" in run_repro(program, oclgrind, fault("crash:clFinish")).stdout
    _, program = exported(
        "// RUN: %clrun %s --timeout 1 --in x:int=1\n"
        "kernel void k(volatile global int *x) { while (*x) {} }\n"
    )
    done = run_repro(program, oclgrind)
    assert (done.returncode, "Timed out" in done.stdout) == (1, True)


def test_a_missing_feature_is_not_the_bug(exported, oclgrind):
    _, program = exported(
        "// REQUIRES: cl_intel_subgroups\n// RUN: %clrun %s --build-only\nkernel void k() {}\n"
    )
    done = run_repro(program, oclgrind)
    assert (done.returncode, "lacks cl_intel_subgroups" in done.stdout) == (77, True)


def test_only_the_parts_that_are_used_are_emitted(tools, write_test, tmp_path):
    test = TestFile.read(write_test())
    text = c_program(test, tools, steps_of(test, tools, tmp_path)).text
    assert "out_expected[1] = {42}" in text
    assert re.findall("image|regex|print_float|capture|Binary|WITH_|part:|RUN:", text) == []


def random_values(generator, type_, lanes):
    count = generator.choice([1, 3, 40, 64])
    pool = ["0", "1", "100", "bits:0x80", "bits:0x7f"]
    if type_ in ("float", "double", "half"):
        pool += ["-0.0", "nan", "-inf", "0.1", "1e-7", "bits:0x1"]
    if type_ == "float":
        pool += ["bits:0xffc00001", "FLT_MAX", "16777216"]
    forms = [
        ",".join(generator.choices(pool, k=count * lanes)),
        generator.choice(pool),
        ",".join(
            str(at // lanes * generator.choice([1, 1, 1, 1, 0])) for at in range(count * lanes)
        ),
        ",".join(str(100 - at // lanes) for at in range(count * lanes)),
        f"random:{generator.randrange(99)}:0:127",
    ]
    return f"[{count}]={generator.choice(forms)}"


def test_arrays_and_strings_hold_exactly_their_bytes(tools, tmp_path):
    generator = random.Random(6)
    scalars = "char uchar short ushort int uint long ulong half float double".split()
    flags = ["--in=a:long=LONG_MIN,LONG_MAX", "--in=b:ulong=ULONG_MAX", "--in=c:int=INT_MIN"]
    for number in range(150):
        scalar = generator.choice(scalars)
        type_, lanes = generator.choice(
            [(scalar, 1), (f"{scalar}3", 3), (f"{{{scalar},{scalar}2}}", 3)]
        )
        flags.append(f"--in=v{number}:{type_}{random_values(generator, scalar, lanes)}")
    plan = parse_arguments(tools, ["k.cl", *flags])
    data, lines, wanted = Data(c_text.Names(set())), [], b""
    for variable, argument in zip(plan.variables, plan.launches[0].arguments):
        name, content = variable.name, argument.values
        lines += data.declare(name, variable, content, as_bits=False)
        lines.append(f"fwrite({name}, sizeof {name}, 1, stdout);")
        wanted += content
    for _ in range(200):
        text = bytes(generator.choices(b'?/\\"\n\r\t\x00\xff*7a%', k=12))
        lines += c_text.comment(text.decode("latin-1"))
        lines.append(f"fwrite({c_text.string(text)}, {len(text)}, 1, stdout);")
        wanted += text
    includes = ["#include <CL/cl.h>", "#include <math.h>", "#include <stdio.h>"]
    source = tmp_path / "data.c"
    source.write_text("\n".join([*includes, *data.definitions, "int main() {", *lines, "}"]))
    program = compile_repro(source, tmp_path, ("-std=c99",))
    assert any(line.startswith("for ") for line in lines)
    assert subprocess.run([program], capture_output=True).stdout == wanted


@pytest.mark.parametrize(
    ("run", "message"),
    [
        ("--out out:int[1] | tr a b | FileCheck %s", "line 7: the command `tr a b`"),
        ("--out out:int[1] > %t", "line 7: the redirection"),
        ("--out out:int[1] | FileCheck %s --ignore-case", "--ignore-case"),
        ("--binary %S/old.bin --out out:int[1] | FileCheck %s", "no earlier RUN line saves"),
        ("--out x:float[1] --expect x=1 --then --use x --expect 'x=log(x)'", "an earlier launch"),
        ("--out out:int | FileCheck %s", "answer.cl:7: clrun: usage:"),
    ],
)
def test_what_cannot_be_exported_is_named(sh, write_test, tmp_path, run, message):
    check = "// CHECK: out[0] = 42\n" if "FileCheck" in run else ""
    test = write_test(f"// RUN: %clrun %s {run}\n{check}kernel void k() {{}}\n")
    done = sh("clregress", "export", test, "-o", "out")
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "out").exists()


def test_a_file_from_windows_with_a_header_beside_it(sh, write_test, tmp_path):
    (tmp_path / "válue.h").write_text("#define VALUE 42\n")
    test = write_test(
        "// RUN: %clrun %s --options=-I%S --out out:int[1] | FileCheck %s\n"
        '// CHECK: out[0] = 42\n#include "válue.h"\n'
        "kernel void k(global int *out) { *out = VALUE; } // naïve\n"
    )
    test.write_bytes(b"\xef\xbb\xbf" + test.read_bytes().replace(b"\n", b"\r\n"))
    assert sh("clregress", "export", test, "-o", "new/out").returncode == 0
    (tmp_path / "válue.h").unlink()
    done = sh("sh", "-c", "cc repro.c -lOpenCL -lm && ./a.out", cwd=tmp_path / "new/out")
    assert (done.returncode, done.stdout.endswith("PASS\n")) == (0, True), done.stdout


def test_headers_from_other_folders_and_large_data_travel(sh, write_test, tmp_path):
    headers = {"app/inc/a/one.h": '#include "two.h"', "app/inc/a/two.h": '#include "../../b.h"'}
    for name, text in (headers | {"app/b.h": "#define VALUE 42"}).items():
        write_test(text, name=name, header="")
    test = write_test(
        "// RUN: %clrun %s --options=-I%S/../inc --out out:int[1] \\\n"
        "// RUN:   --in x:int[70000]=random:1:0:99 --expect out=42\n"
        '#include "a/one.h"\n#if 0\n#include "cuda.h"\n#endif\n'
        "kernel void k(global int *out, global int *x) { *out = VALUE; }\n",
        name="app/tests/k.cl",
    )
    assert sh("clregress", "export", test, "-o", "ticket").returncode == 0
    shutil.rmtree(tmp_path / "app")
    done = sh("sh", "-c", "cc ticket/repro.c -o ticket/repro -lOpenCL -lm && ticket/repro")
    assert done.returncode == 0, done.stdout + done.stderr
    shutil.rmtree(tmp_path / "ticket/repro-data")
    assert sh("ticket/repro").returncode == 77


def test_a_report_quotes_no_run_that_passed(sh, write_test):
    done = sh("clregress", "export", write_test(), "-o", "out", "--driver", "Oclgrind")
    assert (done.returncode, "the bug does not show on Oclgrind" in done.stderr) == (2, True)


def test_the_report_keeps_text_as_text(tools, write_test, tmp_path):
    header = "// a*b*c <img src=x>\n//\n// Report: https://example.org/a_b\n// Seen: ```\n//\n"
    test = TestFile.read(write_test(header=header))
    text = report(test, steps_of(test, tools, tmp_path), None)
    assert text.startswith("# a\\*b\\*c \\<img src=x\\>\n")
    assert "<https://example.org/a_b>" in text
    assert "## Expected\n\n```text\nout[0] = 42\n```" in text
    assert "````text\n```\n````" in text
