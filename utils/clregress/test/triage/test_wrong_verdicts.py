"""Kinds of input that invite a wrong or a useless verdict."""

import tracemalloc
from dataclasses import replace

import pytest

from clregress.compare import voters
from clregress.compare.altered_test import with_narrow_long_long
from clregress.compare.differences import compared
from clregress.compare.tally import Sort, tally
from clregress.plan.query import parse_arguments
from clregress.testfile.source import TestFile

SIX = "--scalar x:int=5 --out o:int[1]", ["o[0] = 6"]
ADD_ONE = "(int x, global int *o) { *o = x + 1; }"
SEVEN = "patch", "0 1 0 set 07"
ROOTS = (
    "(global float *y, global int *o) { for (int i = 0; i < 30; i++) y[i] = sqrt(y[i]); *o = 6; }"
)
THIRTY_LAST_BITS = "\n".join(f"0 0 {4 * at} set 01" for at in range(30))


def test_a_wrong_value_behind_many_roundings(judge, fault):
    test = "--inout y:float[30]=9 --collapse --out o:int[1]", ["y[0..29] = 3", "o[0] = 6"], ROOTS
    assert judge(*test, fault("patch", THIRTY_LAST_BITS))[0] == "allowed"
    verdict, evidence = judge(*test, fault("patch", f"{THIRTY_LAST_BITS}\n{SEVEN[1]}"))
    assert verdict == "driver-bug" and "o[0] = 7   should be   o[0] = 6" in evidence


def test_a_miss_that_clrun_does_not_list(judge, fault):
    test = "--inout y:float[30]=9 --expect y=3 --ulp 0 --in o:int=0", None, ROOTS
    assert judge(*test, fault("patch", THIRTY_LAST_BITS))[0] == "allowed"
    verdict, evidence = judge(*test, fault("patch", f"{THIRTY_LAST_BITS}\n0 0 119 set 41"))
    assert verdict == "driver-bug" and "y[29] = 12" in evidence


def test_a_wrong_line_beside_an_allowed_miss(judge, fault):
    test = "--inout y:float[30]=9 --expect y=3 --out o:int[1]", ["y: 30 of 30 match", "o[0] = 6"]
    assert judge(*test, ROOTS, fault("patch", f"0 0 0 set 01\n{SEVEN[1]}"))[0] == "driver-bug"


def test_an_integer_that_rounding_can_reach_convicts_nobody(judge, fault):
    kernel = "(int x, global int *o) { *o = exp((float)x) > 148 ? 6 : 7; }"
    assert judge(*SIX, kernel, fault(*SEVEN))[0] == "undecided"


def test_output_of_over_a_mebibyte_is_judged_to_its_end(judge, fault):
    test = "--inout o:ulong16[3200]=ULONG_MAX", [], "(global ulong16 *o) {}"
    assert judge(*test)[0] == "no-failure"
    verdict, evidence = judge(*test, fault("patch", f"0 0 {3199 * 128} set 00"))
    assert verdict == "driver-bug" and "o[3199]" in evidence


def test_differences_take_bounded_memory(tools):
    plan = parse_arguments(tools, ["k.cl", "--out=o:int[1]"])

    def peak(count):
        rows = ((f"o[{at}] = 1", f"o[{at}] = 2") for at in range(count))
        tracemalloc.start()
        (group,) = tally(compared(tools, plan, rows))
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert (group.sort, group.count) == (Sort.INTEGER, count)
        return used

    assert peak(5 * 4096) < 1.3 * peak(2 * 4096)


def test_a_crash_that_is_not_the_reported_failure(judge, fault):
    crash = fault("crash:clBuildProgram")
    verdict, evidence = judge(*SIX, ADD_ONE, crash, Seen="o[0] = 9")
    assert verdict == "undecided" and "not the failure that Seen: reports" in evidence
    assert judge(*SIX, ADD_ONE, crash, Seen="crash", Driver="Mali")[0] == "undecided"
    assert judge(*SIX, ADD_ONE, crash, Seen="crash", Driver="Suspect 1.0")[0] == "driver-bug"


@pytest.mark.parametrize(
    ("kind", "expect", "seen", "verdict"),
    [
        ("float", "y=3", "3.0000002", "allowed"),
        ("float", "y=sqrt(x)", "3.0000002", "allowed"),
        ("float", None, "3.0000002", "allowed"),
        ("float", None, "3.000001", "no-failure"),  # 4 ulp, where sqrt may have 3
        ("float", "y=sqrt(x)", "3.000001", "no-failure"),
        ("double", None, "3.0000000000000004", "no-failure"),  # it is correctly rounded
    ],
)
def test_a_reported_value_that_is_allowed(judge, kind, expect, seen, verdict):
    flags = f"--in x:{kind}=9 --out y:{kind}[1]" + (f" --expect '{expect}'" if expect else "")
    kernel = f"(global {kind} *x, global {kind} *y) {{ *y = sqrt(*x); }}"
    found, evidence = judge(flags, None if expect else ["y[0] = 3"], kernel, Seen=f"y[0] = {seen}")
    assert found == verdict and ("Seen: reports is allowed" in evidence) == (verdict == "allowed")


def test_rounding_elsewhere_is_no_answer_to_a_gross_error(judge, fault):
    test = "--inout y:float=9", ["y[0] = 3"], "(global float *y) { *y = sqrt(*y); }"
    last_bit = fault("patch", "0 0 0 set 01")
    assert judge(*test, last_bit, Seen="y[0] = 0", Driver="Suspect")[0] == "undecided"


def test_plain_inline_is_the_kernels_fault(judge, good, tools):
    flags = f"--options=-cl-opt-disable {SIX[0]}"
    verdict, evidence = judge(
        flags,
        SIX[1],
        "(int x, global int *o) { *o = next(x); }",
        witnesses=good + voters.assemble(tools, ["pocl-3.1"]),
        before="#define SMALL __inline__\nSMALL int next(int x) { return x + 1; }\n",
    )
    assert verdict == "kernel-bug" and "C99" in evidence and "Cannot find symbol" in evidence


def test_plain_inline_excuses_no_other_crash(judge, fault):
    helper = "inline int next(int x) { return x + 1; }\n"
    kernel, crash = "(int x, global int *o) { *o = next(x); }", fault("crash:clBuildProgram")
    assert judge(*SIX, kernel, crash, before=helper)[0] == "driver-bug"


@pytest.mark.parametrize(
    ("before", "body", "verdict"),
    [
        ("", "global short *p = (global short *)o; *o = 0; *p = 6;", "undecided"),
        ("typedef global short *P;", "P p = (P)o; *o = 0; *p = 6;", "undecided"),
        ("", "global uint *p = (global uint *)o; *p = 6;", "driver-bug"),
        ("void set(global int *p) { *p = 6; }", "set(o);", "driver-bug"),
        ("", "*o = 0; *(global char *)o = 6;", "driver-bug"),
    ],
)
def test_aliasing(judge, fault, before, body, verdict):
    found, evidence = judge(
        *SIX, f"(int x, global int *o) {{ {body} }}", fault(*SEVEN), before=before
    )
    assert found == verdict and ("aliasing" in evidence) == (verdict == "undecided")


def test_a_doubt_in_a_header_counts(judge, fault, tmp_path):
    (tmp_path / "next.h").write_text("int next(int x) { return mad24(x, 1, 1); }")
    test = f"--options=-I%S {SIX[0]}", SIX[1], "(int x, global int *o) { *o = next(x); }"
    verdict, evidence = judge(*test, fault(*SEVEN), before='#include "next.h"\n')
    assert verdict == "undecided" and "mad24" in evidence


def test_the_accused_family_is_no_witness(judge, good, fault, posing_as):
    witnesses = [good[0], posing_as(good[0], "suspect", "2.0")]
    verdict, evidence = judge(*SIX, ADD_ONE, fault(*SEVEN), witnesses)
    assert verdict == "undecided" and "fewer than two other" in evidence


def test_one_image_read_and_written(judge):
    flags = "--inout p:float4=1,2,3,4 --image p=2d,1x1,RGBA,FLOAT --use p"
    kernel = "(image2d_t a, write_only image2d_t b) { write_imagef(b, 0, read_imagef(a, 0)); }"
    verdict, evidence = judge(flags, ["p[0] = (1, 2, 3, 4)"], kernel.replace("0", "(int2)0"))
    assert verdict == "kernel-bug" and "both the read_only and the write_only" in evidence


def test_one_buffer_for_two_restrict_pointers(judge, fault):
    kernel = "(global int *restrict a, global int *restrict b) { *a = *b + 1; }"
    verdict, evidence = judge("--inout o:int=5 --use o", SIX[1], kernel, fault("skip-launch"))
    assert verdict == "undecided" and "restrict" in evidence


@pytest.mark.parametrize(
    "value", ["select(12 / (int2)(2, x - 5), 0, (int2)(0, -1)).x", "select((int)(x * 1e9f), 6, x)"]
)
def test_an_unspecified_value_that_is_discarded(judge, fault, value):
    kernel = f"(int x, global int *o) {{ *o = {value}; }}"
    assert judge(*SIX, kernel, fault(*SEVEN))[0] == "driver-bug"


def test_long_long(judge, fault, tmp_path):
    kernel = "(int x, global int *o) { *o = (x & 0xffULL) + 1; }"
    assert judge(*SIX, kernel, fault(*SEVEN))[0] == "driver-bug"
    wide = TestFile(tmp_path, 'unsigned long long all = 1ULL + 0xALLu + 2ll + 3L; "4LL"')
    assert with_narrow_long_long(wide).text == 'unsigned long all = 1UL + 0xALu + 2l + 3L; "4LL"'


def test_oclgrind_checks_a_kernel_that_requires_half(judge, good, fault, posing_as):
    driver = replace(good[0].driver, features=good[0].driver.features | {"fp16"})
    able = voters.Member("able", driver)
    panel = [good[0], posing_as(able, "other"), posing_as(able, "suspect", **fault(*SEVEN))]
    before = "// REQUIRES: fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    assert judge(*SIX, ADD_ONE, witnesses=panel, before=before)[0] == "driver-bug"
    verdict, evidence = judge(*SIX, ADD_ONE, witnesses=panel[:2], before=before)
    assert verdict == "no-failure" and "1 of 2 drivers ran it" in evidence
    assert judge(*SIX, ADD_ONE, None, panel[:2], before, Driver="Oclgrind")[0] == "undecided"


def test_only_builtins_that_the_launched_kernel_calls_count(judge, fault):
    before = "kernel void mix(global float *y) { *y = native_sin(*y); }\n"
    flags = f"--kernel k {SIX[0]}"
    assert judge(flags, SIX[1], ADD_ONE, fault(*SEVEN), before=before)[0] == "driver-bug"


def test_rounding_does_not_hide_a_write_past_the_end(judge, fault):
    test = "--inout y:float=9 --expect y=3", None, "(global float *y) { *y = sqrt(*y); }"
    assert judge(*test, fault("prepend", "#define sqrt(x) (y[1] = 3.0000002f)"))[0] == "driver-bug"
