from dataclasses import replace

import pytest

from clregress.compare import voters
from clregress.drivers.identity import Identity
from clregress.testfile.source import TestFile
from clregress.triage import compiler_paths
from clregress.triage.verdict import triage

UNREPORTED = "// Wrong.\n//\n// Report: none\n// Driver: unknown\n// Seen: unknown\n//\n"


@pytest.fixture(scope="session")
def posing_as():
    """Oclgrind under another name, and perhaps with a fault: much quicker than a real driver."""

    def pose(member, family, version="1.0", **variables):
        driver = replace(
            member.driver,
            identity=Identity(family, version, "cpu", family, "cpu", version),
            environment=member.driver.environment | variables,
        )
        return voters.Member(f"{family}-{version}", driver)

    return pose


@pytest.fixture(scope="session")
def good(tools, posing_as):
    (oclgrind,) = voters.assemble(tools, ["oclgrind-21.10"])
    return [oclgrind, posing_as(oclgrind, "other")]


@pytest.fixture
def plain_path(monkeypatch):
    monkeypatch.setattr(compiler_paths, "PATHS", {"source": compiler_paths.PATHS["source"]})


@pytest.fixture
def judge(tools, good, posing_as, write_test, plain_path):
    """With a third driver that has the fault, and along the plain path only."""

    def run(flags, checks, kernel, fault=None, witnesses=good, before="", **fields):
        lines = [f"// RUN: %clrun %s {flags} {'| FileCheck %s' if checks is not None else ''}"]
        lines += [f"// CHECK: {check}" for check in checks or []]
        lines.append(before + (kernel and f"kernel void k{kernel}"))
        header = UNREPORTED
        for name, text in fields.items():
            header = header.replace(f"{name}: unknown", f"{name}: {text}")
        test = TestFile.read(write_test("\n".join(lines), header=header))
        suspects = [posing_as(good[0], "suspect", **fault)] if fault else []
        result = triage(test, witnesses + suspects, tools)
        return result.verdict.value, "\n".join(result.evidence)

    return run
