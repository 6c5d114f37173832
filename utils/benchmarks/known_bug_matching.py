#!/usr/bin/env python3
"""Counts how often `clregress triage` names the right corpus test for a disguised copy of it.

The hash of a test's name puts it in one of two halves. The matcher is tuned on one, and the other
gives the figure. Each copy is then matched again without its own test, where any match is false.
"""

import argparse
import hashlib
import json
import os
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clregress.support import llvm_tools

if not llvm_tools.make_lit_importable():
    sys.exit(f"lit was not found: {llvm_tools.MISSING}")

from benchmarks.disguise import disguised
from clregress.compare.altered_test import runnable
from clregress.compare.voters import Member, assemble
from clregress.results.kinds import DRIVER_FAILURES
from clregress.results.known import read_known, shipped_known
from clregress.run.runner import run_test
from clregress.support.files import write_file
from clregress.support.layout import CORPUS, Tools
from clregress.support.programs import in_parallel
from clregress.support.records import from_json
from clregress.testfile.source import TestFile
from clregress.triage.known_bugs import matches, read_corpus
from clregress.triage.sighting import Sighting

DRIVERS = "oclgrind-21.10,intel-2026.2,rusticl-22.3,clover-22.3,pocl-3.1"
HALVES = ("tuning", "held-out")


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def failing_drivers(panel: list[Member]) -> dict[str, set[str]]:
    """By the name of the test."""
    failing: dict[str, set[str]] = {}
    for identity in (member.driver.identity for member in panel):
        for name, kind in read_known(shipped_known(identity)).items():
            if kind in DRIVER_FAILURES and (CORPUS / name).is_file():
                failing.setdefault(name, set()).add(identity.id)
    return failing


def observe(test: TestFile, panel: list[Member], cache: Path | None) -> list[Sighting]:
    key = digest(" ".join([test.text, *(member.name for member in panel)])).hex()
    if cache and (cache / key).is_file():
        return [from_json(Sighting, each) for each in json.loads((cache / key).read_text())]
    with runnable(test) as draft:
        drivers = [member.driver for member in panel]
        seen = list(in_parallel(lambda d: Sighting.of(d.identity, run_test(draft, d)), drivers))
    if cache:
        write_file(cache / key, json.dumps(list(map(asdict, seen))))
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drivers", default=DRIVERS, help=f"default: {DRIVERS}")
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--bugs", type=int, default=40, help="how many; default: 40")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the drivers' results")
    arguments = parser.parse_args()
    os.environ.setdefault("CLRUN_TIMEOUT", "20")
    panel = assemble(Tools.find(), arguments.drivers.split(","))
    failing, corpus = failing_drivers(panel), read_corpus()
    half = [name for name in failing if HALVES[digest(name)[-1] % 2] == arguments.half]
    counts: Counter[str] = Counter()
    for name in sorted(half, key=digest)[: arguments.bugs]:
        test = disguised(TestFile.read(CORPUS / name))
        seen = observe(test, panel, arguments.cache)
        if not any(each.failed and each.driver.id in failing[name] for each in seen):
            counts["left out, since the disguise hides the bug"] += 1
            continue
        found = [each.bug.name for each in matches(test, seen, corpus)]
        others = [bug for bug in corpus if bug.name != name]
        false = [each.bug.name for each in matches(test, seen, others)]
        print(f"{name}: {' '.join(found) or '-'}; withheld: {' '.join(false) or '-'}", flush=True)
        counts["disguised bugs"] += 1
        counts["its test is named first"] += found[:1] == [name]
        counts["its test is named"] += name in found
        counts["only other tests are named"] += bool(found) and name not in found
        counts["with its test withheld, another is named"] += bool(false)
    print(*(f"{count:4} {what}" for what, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main()
