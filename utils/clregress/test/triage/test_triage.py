from pathlib import Path

import pytest

from clregress.results.kinds import Kind
from clregress.run.runner import Outcome
from clregress.testfile.source import TestFile
from clregress.triage import compiler_paths
from clregress.triage.verdict import triage

MISTAKES = Path(__file__).with_name("mistakes")


@pytest.mark.parametrize(
    ("name", "verdict", "words"),
    [
        ("barrier-without-fence", "kernel-bug", ".cl:14: Read-write data race in local memory"),
        ("cross-group-fence", "kernel-bug", "line 11: data[0] = 7;"),
        ("fused-or-folded", "allowed", "FP_CONTRACT OFF"),
        ("ids-in-floats", "allowed", "rounded to the buffer's type"),
        ("misaligned-store", "kernel-bug", "not aligned"),
        ("output-assumed-zero", "kernel-bug", "never writes it"),
        ("packed-uchar3", "kernel-bug", "Invalid read"),
    ],
)
@pytest.mark.usefixtures("judge")
def test_reporters_mistakes(tools, good, name, verdict, words):
    result = triage(TestFile.read(MISTAKES / f"{name}.cl"), good, tools)
    assert result.verdict.value == verdict
    assert words in "\n".join(result.evidence)


INTEGER = (
    "--scalar x:int=5 --out o:int[1]",
    ["o[0] = 6"],
    "(int x, global int *o) { *o = x + 1; }",
)


def test_no_failure(judge):
    assert judge(*INTEGER)[0] == "no-failure"


@pytest.mark.parametrize(
    ("name", "text", "verdict"),
    [
        ("patch", "0 1 0 set 07", "driver-bug"),
        ("crash:clBuildProgram", "", "driver-bug"),
        ("prepend", "#error not today", "undecided"),
        ("error:clEnqueueNDRangeKernel", "", "undecided"),
    ],
)
def test_faults_of_a_driver(judge, fault, name, text, verdict):
    assert judge(*INTEGER, fault(name, text))[0] == verdict


def test_without_checks_the_majority_stands_in(judge, fault):
    verdict, evidence = judge(INTEGER[0], [], INTEGER[2], fault("patch", "0 1 0 set 07"))
    assert verdict == "driver-bug" and "o[0] = 7   should be   o[0] = 6" in evidence


def test_one_against_one_and_two_against_two_are_undecided(judge, good, fault, posing_as):
    wrong = fault("patch", "0 1 0 set 07")
    assert judge(*INTEGER, wrong, good[:1])[0] == "undecided"
    assert judge(*INTEGER, wrong, [*good, posing_as(good[0], "fourth", **wrong)])[0] == "undecided"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("*o = x + INT_MAX > x;", "signed integer overflow"),
        ("*o = x * LONG_MIN > 0;", "signed integer overflow"),
        ("*o = 6 % (x - 5);", "division by zero"),
        ("*o = ((char2)6 / (char2)(1, x - 5)).y;", "division by zero"),
        ("*o = x * 1e9f;", "conversion of a float"),
        ("*o = convert_uchar2((float2)(1, -x)).y;", "conversion of a float"),
        ("int unset[8]; *o = unset[x];", "Uninitialized"),
    ],
)
def test_undefined_behaviour_never_convicts_a_driver(judge, body, words):
    verdict, evidence = judge(*INTEGER[:2], f"(int x, global int *o) {{ {body} }}")
    assert verdict == "kernel-bug" and words in evidence and "answer.cl:9: " in evidence


def test_a_warning_of_undefined_behaviour_leaves_it_undecided(judge, fault):
    kernel = "(int x, global int *o) { *o = x++ - x++ + 7; }"
    verdict, evidence = judge(*INTEGER[:2], kernel, fault("patch", "0 1 0 set 07"))
    assert verdict == "undecided" and "line 9: multiple unsequenced" in evidence


def test_arithmetic_at_the_limits_is_clean(judge):
    body = "*o = (INT_MAX - x + x > 0) + (INT_MIN + x - x < 0) + (x * -429496729 < 0) + 3;"
    assert judge(*INTEGER[:2], f"(int x, global int *o) {{ {body} }}")[0] == "no-failure"


@pytest.mark.parametrize(
    ("expression", "expect", "patch", "verdict"),
    [
        ("exp(*x) * 3", "y=3", "0 set 01", "allowed"),
        ("(*x + 3) / 3", "y=1", "0 set 01", "allowed"),
        ("exp(*x)", "y=1", "0 set 01", "undecided"),  # exp(0) is exactly 1
        ("exp(*x)", "y=1", "2 set 00", "undecided"),
        ("exp(*x)", "y=exp(x)", "0 set 09", "driver-bug"),
        ("fmin(*x, -*x)", "y=0", "3 xor 80", "undecided"),
        ("fabs(*x - 1)", "y=1", "0 set 01", "driver-bug"),
    ],
)
def test_rounding_excuses_only_inexact_operations(judge, fault, expression, expect, patch, verdict):
    flags = f"--in x:float=0 --out y:float[1] --expect '{expect}'"
    kernel = f"(global float *x, global float *y) {{ *y = {expression}; }}"
    assert judge(flags, None, kernel, fault("patch", f"0 1 {patch}"))[0] == verdict


def test_choices_that_are_the_drivers(judge, fault):
    flags, checks = "--global 2 --out o:int[2]", ["o[0] = 0", "o[1] = 1"]
    swapped = fault("patch", "0 0 0 set 01\n0 0 4 set 00")
    tickets = "(global int *o, global int *n) { o[get_global_id(0)] = atomic_inc(n); }"
    assert judge(f"{flags} --local 2 --in n:int=0", checks, tickets, swapped)[0] == "allowed"
    groups = "(global int *o) { o[get_global_id(0)] = get_group_id(0); }"
    assert judge(flags, checks, groups, swapped)[0] == "undecided"
    assert judge(f"{flags} --local 1", checks, groups, swapped)[0] == "driver-bug"


def test_history_names_versions_and_paths(good, posing_as):
    cells = []
    for version in ("1.9", "1.10", "1.11", "2.0"):
        member = posing_as(good[0], "some", version)
        for path in compiler_paths.PATHS:
            is_bad = path == "binary" and version in ("1.10", "1.11")
            cells.append(
                compiler_paths.Cell(member, path, Outcome(Kind.FAIL if is_bad else Kind.PASS))
            )
    assert compiler_paths.history(cells, [cell for cell in cells if cell.failed]) == [
        "last good some-1.9, first bad some-1.10, first good some-2.0; "
        "only with optimisation and from a binary"
    ]


def test_a_broken_run_line_is_an_error_and_no_verdict(sh, write_test):
    path = write_test("// RUN: %clrun %s --frob\nkernel void k() {}")
    done = sh("clregress", "triage", path, "--drivers", "oclgrind-21.10")
    assert done.returncode == 2 and "answer.cl:7: clrun: usage" in done.stderr and not done.stdout
