import json
import shlex

import pytest


@pytest.fixture
def clrun(sh, tmp_path):
    """Runs kernel source with a command line as a user would type it."""

    def run(source, arguments="", **settings):
        (tmp_path / "kernel.cl").write_text(source, encoding="utf-8")
        return sh("clrun", "kernel.cl", *shlex.split(arguments), **settings)

    return run


@pytest.fixture
def prints(clrun):
    """The lines of a run that must succeed."""

    def run(source, arguments="", **settings):
        done = clrun(source, arguments, **settings)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    return run


@pytest.fixture
def fails(clrun):
    """The detail of a run that must end with this kind of failure."""
    kinds = ["usage", "device", "build", "api", "wrong", "timeout", "crash", "internal"]

    def run(kind, source, arguments="", **settings):
        done = clrun(source, arguments, **settings)
        assert done.returncode == 2 + kinds.index(kind), done.stderr
        last_line = done.stderr.splitlines()[-1]
        assert last_line.startswith(f"clrun: {kind}: ")
        return last_line.removeprefix(f"clrun: {kind}: ")

    return run


@pytest.fixture
def outcome(clrun, tmp_path):
    """What CLRUN_OUTCOME receives, with the process's `status` and `stdout` added."""

    def run(source, arguments="", env=None, **settings):
        file = tmp_path / "outcome.json"
        done = clrun(source, arguments, env={"CLRUN_OUTCOME": str(file)} | (env or {}), **settings)
        return json.loads(file.read_text()) | {"status": done.returncode, "stdout": done.stdout}

    return run


@pytest.fixture
def library(sh, tmp_path):
    """Compiles C++ text to a shared library, to stand in for a part of a driver."""

    def make(text):
        (tmp_path / "mock.cpp").write_text(text)
        done = sh("c++", "-shared", "-fPIC", "mock.cpp", "-o", "mock.so")
        assert done.returncode == 0, done.stderr
        return str(tmp_path / "mock.so")

    return make
