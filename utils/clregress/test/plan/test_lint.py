"""Each way of passing wrongly that lint must refuse, with its line."""

import random

import pytest

from clregress.plan.lint import lint
from clregress.testfile.source import TestFile
from clregress.testfile.traps import traps

RUN = "// RUN: %clrun %s --out out:int[1] | FileCheck %s\n"
CHECK = "// CHECK: out[0] = 42\n"
KERNEL = "kernel void answer(global int *out) { out[0] = 42; }\n"
FIRST_LINE = 7  # after the fixture's header


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("// CHEKC: out[1] = 1", "no tool reads 'CHEKC:'; did you mean CHECK?"),
        ("// CHECK : out[1] = 1", "colon directly after"),
        ("// CHECK out[1] = 1", "colon directly after"),
        ("// check: out[1] = 1", "did you mean CHECK?"),
        ("// CONTROL: out[1] = 1", "no tool reads 'CONTROL:'"),
        ("// CHECK-DAG: out[1] = 1", "lets stray lines pass"),
        ("// CHECK-COUNT-2: out", "lets stray lines pass"),
        ("// Run: %clrun %s", "did you mean RUN?"),
        ("// The fault is in the BACKEND.", "lit stops reading"),
        ("// Note that the first RUN: line is the trigger", "must start a // comment"),
        ("int x; // CHECK: 1", "must start a // comment"),
        ("// REQUIRES: fp46", "unknown feature 'fp46'; did you mean fp"),
        ("// REQUIRES: FP64", "did you mean fp64?"),
        ("// REQUIRE: fp64", "did you mean REQUIRES?"),
        ("// REQUIRES: fp64 &&", "is not a feature expression"),
        ("// UNSUPPORTED: nvidia", "unknown feature 'nvidia'"),
        ("// XFAIL: *", "XFAIL accepts a crash"),
        ("// ALLOW_RETRIES: 2", "a retry hides a failure"),
        ("// RUN: not %clrun %s --build-only", "`not` accepts a crash"),
        ("// RUN: %clrun %s --build-only || true", "would hide a failure"),
        ("// RUN: %clrun %s --build-only --device 1:0", "the run chooses the device"),
        ("// RUN: %clrun %s '--build-only", "does not parse"),
        ("// RUN: %clrun %s --out out:itn[1] | FileCheck %s", "unknown type 'itn'"),
        ("// RUN: %clrun %s --out out:int[1]", "nothing checks what clrun prints"),
        ("// RUN: %clrun %s --host", "nothing checks what clrun prints"),
        ("// RUN: %clrun %s | FileCheck %s --check-prefix=B", "there is no B: line"),
        ("// Fixed: FILL_IN", "replace the placeholder"),
        ("// Report: somewhere", "Report: is a URL"),
    ],
)
def test_a_bad_line_is_named(write_test, tools, line, message):
    problems = lint(TestFile.read(write_test(f"{line}\n{RUN}{CHECK}{KERNEL}")), tools)
    assert any(p.line == FIRST_LINE and message in p.message for p in problems), problems


@pytest.mark.parametrize("ending", ["\\", "\\ ", "??/"])
def test_a_comment_that_swallows_code(write_test, ending):
    (problem,) = traps(TestFile.read(write_test(f"{RUN}{CHECK}// see C:{ending}\n{KERNEL}")))
    assert (problem.line, "swallows" in problem.message) == (FIRST_LINE + 2, True)


def test_printf_widths_need_strict_whitespace(write_test):
    body = (
        '// RUN: %clrun %s | FileCheck %s\n// CHECK: [ 7]\nkernel void k() { printf("[%5d]", 7); }'
    )
    assert "--strict-whitespace" in traps(TestFile.read(write_test(body)))[0].message
    strict = body.replace("FileCheck", "FileCheck --strict-whitespace")
    assert traps(TestFile.read(write_test(strict))) == []


def test_the_command_names_file_line_and_missing_header(sh, write_test):
    write_test(name="good.cl")
    write_test(name="guard.cl", header="// Works.\n// Guard: no bug\n")
    write_test(name="bare.cl", header="// A title.\n")
    done = sh("clregress", "lint", ".")
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        "bare.cl:1: the Report: line is missing",
        "bare.cl:1: the Seen: line is missing",
        "2 of 3 files are clean",
    ]


def test_a_team_can_add_feature_names(write_test, tmp_path):
    (tmp_path / "features.txt").write_text("cl_acme_turbo\n")
    path = write_test(f"// REQUIRES: cl_acme_turbo\n{RUN}{CHECK}{KERNEL}", "deep/a.cl")
    assert traps(TestFile.read(path)) == []


def test_the_corpus_is_clean(sh):
    done = sh("clregress", "lint")
    assert done.returncode == 0, done.stdout


def test_the_hash_follows_what_decides_a_result(write_test):
    path = write_test()
    text = path.read_text()
    original = TestFile.read(path).hash
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert TestFile.read(path).hash == original
    assert TestFile(path, text.replace("is wrong", "is off")).hash == original
    for before, after in (("= 42;", "= 43;"), ("= 42\n", "= 43\n"), ("int[1]", "int[2]")):
        assert TestFile(path, text.replace(before, after)).hash != original


def test_any_text_gives_problems_with_real_lines(tmp_path):
    pieces = [*"\n\n\n\\|'\"&;<>(),! ", "// ", "RUN: ", "CHECK", ":", "%clrun ", "FileCheck "]
    pieces += ["REQUIRES: ", "fp64", "env ", "--check-prefix=", "{{", "2>&1", "*"]
    generator = random.Random(1)
    for _ in range(2000):
        start = generator.choice(["// RUN: ", "// REQUIRES: ", ""])
        test = TestFile(tmp_path / "a.cl", start + "".join(generator.choices(pieces, k=8)))
        assert all(1 <= problem.line <= len(test.lines) for problem in traps(test)), test.text
