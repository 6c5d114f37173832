"""Runs each GoogleTest program, so that one command and one count cover all tests."""

import pytest

from clregress.support.layout import Tools

PROGRAMS = sorted((Tools.find().prefix / "unit-tests").glob("*"))


def test_the_unit_tests_were_built():
    assert PROGRAMS, "build them with `cmake --build build --target unit-tests`"


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.name)
def test_unit_tests(sh, program):
    done = sh(program, "--gtest_brief=1")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "[  PASSED  ] 0 tests" not in done.stdout
