import pytest

SQUARE = """\
// RUN: %clrun %s --in x:int=7 --out o:int[1] | FileCheck %s
// CHECK: o[0] = 49
kernel void k(global const int *x, global int *o) { o[0] = x[0] * x[0]; }
"""


@pytest.fixture
def good(write_test):
    return lambda name="good.cl", before="": write_test(before + SQUARE, f"t/{name}")


@pytest.fixture
def wrong(write_test):
    """The word WRONG lets a fault single it out."""
    body = SQUARE.replace("x[0];", "x[0] + 1; /* WRONG */")
    return lambda name="wrong.cl", before="": write_test(before + body, f"t/{name}")


@pytest.fixture
def run_t(sh):
    return lambda *flags, **settings: sh("clregress", "run", "t", *flags, **settings)


@pytest.fixture
def save(run_t):
    def saved(*flags, **settings):
        done = run_t("--save-known", "known.txt", *flags, **settings)
        assert done.returncode == 0, done.stdout + done.stderr

    return saved
