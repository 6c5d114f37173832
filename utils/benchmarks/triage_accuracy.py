#!/usr/bin/env python3
"""Counts how often `clregress triage` is right, on reporters' mistakes and on real driver bugs.

The bugs are the first tests of the corpus, in the order of their names' hashes, whose Seen: lines
reproduce on one of the drivers.
"""

import argparse
import hashlib
import os
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clregress.support import llvm_tools

if not llvm_tools.make_lit_importable():
    sys.exit(f"lit was not found: {llvm_tools.MISSING}")

from clregress.compare.host_checks import has_host_part
from clregress.compare.seen import reproduces
from clregress.compare.voters import assemble
from clregress.drivers.choice import Choice
from clregress.plan.query import plan_of
from clregress.prove.evidence import Evidence
from clregress.support.layout import ROOT, Tools, find_tests, name_of
from clregress.testfile.script import pipelines
from clregress.testfile.source import TestFile
from clregress.triage.ruling import Verdict
from clregress.triage.verdict import triage

MISTAKES = ROOT / "utils/clregress/test/triage/mistakes"
DRIVERS = "oclgrind-21.10,intel-2022.0,intel-2026.2,rusticl-22.3,pocl-3.1"


def reproduced_bugs(evidence: Evidence, with_host: bool) -> Iterator[TestFile]:
    paths = sorted(find_tests([]), key=lambda path: hashlib.sha256(path.name.encode()).digest())
    for test in (each for each in map(TestFile.read, paths) if has_host_part(each) == with_host):
        accused = " ".join(test.field("Driver")).lower()
        plans = [plan_of(evidence.tools, test, pipeline) for pipeline in pipelines(test)]
        first = next(
            (at for at, plan in enumerate(plans) if plan and (plan.launches or plan.host)), 0
        )
        if any(
            reproduces(test, first, witness.identity, witness.result(test))
            for witness in evidence.witnesses
            if witness.identity.family in accused
        ):
            yield test


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drivers", default=DRIVERS, help=f"default: {DRIVERS}")
    parser.add_argument("--bugs", type=int, default=40, help="how many; default: 40")
    parser.add_argument("--host-bugs", type=int, default=40, help="how many; default: 40")
    parser.add_argument("--verbose", action="store_true", help="show the evidence too")
    arguments = parser.parse_args()
    os.environ.setdefault("CLRUN_TIMEOUT", "20")
    tools, drivers = Tools.find(), arguments.drivers.split(",")
    panel = assemble(tools, drivers)
    evidence = Evidence(list(map(Choice, drivers)), tools, None)
    bugs = islice(reproduced_bugs(evidence, with_host=False), arguments.bugs)
    host_bugs = islice(reproduced_bugs(evidence, with_host=True), arguments.host_bugs)
    totals = []
    for title, tests, right in (
        ("mistakes", map(TestFile.read, find_tests([MISTAKES])), ("kernel-bug", "allowed")),
        ("driver bugs", bugs, ("driver-bug",)),
        ("driver bugs in host calls", host_bugs, ("driver-bug",)),
    ):
        counts: Counter[str] = Counter()
        for test in tests:
            result = triage(test, panel, tools)
            print(f"{result.verdict.value:<12}{name_of(test.path, MISTAKES)}", flush=True)
            if arguments.verbose:
                print(*result.evidence, "", sep="\n", flush=True)
            miss = "undecided" if result.verdict == Verdict.UNDECIDED else "wrong"
            counts["right" if result.verdict.value in right else miss] += 1
        listed = ", ".join(f"{counts[word]} {word}" for word in ("right", "undecided", "wrong"))
        totals.append(f"{counts.total()} {title}: {listed}")
    print(*totals, sep="\n")


if __name__ == "__main__":
    main()
