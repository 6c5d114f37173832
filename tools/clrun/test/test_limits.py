"""A device's limit is told apart from a driver's failure, by the device's own answers."""

import pytest

ANSWER = "kernel void k(global int *out) { out[0] = 42; }"
OUT = "--out out:int[1]"
REQUIRED = "__attribute__((reqd_work_group_size(8, 1, 1))) " + ANSWER
LOCAL = "kernel void k(local int *a, local int *b) {}"
TABLE = "kernel void k(constant int *table) {}"
IMAGE = "kernel void k(read_only image2d_t a) {}"
PIXELS = "--in a:float[16]=0 --image a=2d,4x4,R,FLOAT"
HALF = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
EMBEDDED = "0x102E EMBEDDED_PROFILE"
REFUSED = "error:clEnqueueNDRangeKernel"


@pytest.mark.parametrize(
    ("source", "arguments", "answers", "status"),
    [
        (ANSWER, "--out out:int[64]", "0x1010 255", 2),
        (ANSWER, "--out out:int[64] --sub-buffer out=32..63", "0x1019 2048", 2),
        (ANSWER, f"{OUT} --global 4,2 --local 4,2", "0x1004 7", 3),
        (ANSWER, f"{OUT} --global 4,2 --local 4,2", "0x1005 4 1 1", 3),
        (REQUIRED, f"{OUT} --global 8", "0x1004 7", 3),
        (LOCAL, "--local-mem a:int[8] --local-mem b:int[8]", "0x1023 63", 3),
        (ANSWER, f"{OUT} --offset 4294967295", "0x100D 32", 3),
        (IMAGE, PIXELS, "0x1016 0", 3),
        (IMAGE, PIXELS, "0x1012 3", 3),
        (ANSWER, f"{OUT} --via link", "0x103E 0", 3),
        (ANSWER, f"{OUT} --via link", "0x102F OpenCL 1.1 old", 3),
        (ANSWER, OUT, "0x1028 0", 3),
    ],
)
def test_a_limit_that_the_plan_exceeds(outcome, fault, source, arguments, answers, status):
    assert outcome(source, arguments)["kind"] == "ok"
    ended = outcome(source, arguments, fault("device-info", answers))
    assert (ended["status"], ended["cause"]) == (status, "limit")


@pytest.mark.parametrize(
    ("source", "arguments", "over", "exact"),
    [
        (ANSWER, f"{OUT} --global 8 --local 8", "0x11B0 7", "0x11B0 8"),
        (REQUIRED, f"{OUT} --global 8", "0x11B0 7", "0x11B0 8"),
        (ANSWER, OUT, "0x11B2 32769", "0x11B2 32768"),
        (TABLE, "--in table:int[16]=0", "0x1020 63", "0x1020 64"),
    ],
)
def test_a_kernels_limit_explains_a_refused_launch(outcome, fault, source, arguments, over, exact):
    assert outcome(source, arguments, fault("device-info", over))["kind"] == "ok"
    ended = outcome(source, arguments, fault(f"device-info,{REFUSED}", over))
    assert (ended["kind"], ended["cause"]) == ("device", "limit")
    ended = outcome(source, arguments, fault(f"device-info,{REFUSED}", exact))
    assert (ended["kind"], ended["cause"]) == ("api", "")


def test_local_memory_that_may_be_other_kernels_is_no_limit(outcome, fault):
    env = fault(f"device-info,{REFUSED}", "0x11B2 32769")
    assert outcome(ANSWER + "kernel void other() {}", f"{OUT} --kernel k", env)["kind"] == "api"


def test_a_refused_image_is_a_limit_only_if_its_format_is_not_listed(outcome, fault):
    env = fault("error:clCreateImage")
    assert outcome(IMAGE, PIXELS, env)["kind"] == "api"
    assert outcome(IMAGE, "--in a:float4=0 --image a=2d,1x1,BGRA,FLOAT", env)["cause"] == "limit"


@pytest.mark.parametrize(
    ("source", "arguments", "answers", "is_limit"),
    [
        ("", "--options=-cl-std=CL2.0", "", True),
        ("", "--options=-cl-std=CL2.0 --expect-build-error", "", True),
        ("", "--unit=-cl-std=CL2.0", "", True),
        ("", "--options=-cl-std=CL2.0", "0x103D OpenCL C 2.0", False),
        ("", "--options=-cl-std=CL1.2", "", False),
        ("", "--options=-cl-std=CL9.9", "", False),
        ("", "--out x:double[1]", "0x1030 cl_khr_icd", True),
        ("", "--out x:double[1]", "", False),
        ("", "--out 'x:{int,long}[1]'", EMBEDDED, True),
        ("", "--out x:long[1]", f"{EMBEDDED}\n0x1030 cles_khr_int64", False),
        ("", "--out x:long[1]", "", False),
        (HALF, "--out x:half[1]", "", True),
        ("", "--out x:half[1]", "", False),  # vload_half needs no extension
    ],
)
def test_a_failed_build(outcome, fault, source, arguments, answers, is_limit):
    ended = outcome(source + "oops", arguments, fault("device-info", answers))
    assert (ended["kind"], ended["cause"]) == (("device", "limit") if is_limit else ("build", ""))


def test_the_embedded_profile_may_lose_the_sign_of_a_zero(outcome, fault):
    def passes(value, expected, answers, scalar="float"):
        source = f"kernel void k(global {scalar} *y, {scalar} a, {scalar} b) {{ *y = {value}; }}"
        operands = f"--out y:{scalar}[1] --scalar a:{scalar}=-0.0 --scalar b:{scalar}=1"
        ended = outcome(source, f"{operands} --expect y={expected}", fault("device-info", answers))
        assert ended["kind"] in ("ok", "wrong")
        return ended["kind"] == "ok"

    for expected in ("-0.0", "multiply(a,b)"):
        assert passes("0", expected, EMBEDDED)
        assert not passes("0", expected, "")
        assert not passes("0", expected, EMBEDDED, "double")
    assert not passes("a", "0", EMBEDDED)
    assert not passes("0", "sin(a)", EMBEDDED)  # math functions keep their edge cases
