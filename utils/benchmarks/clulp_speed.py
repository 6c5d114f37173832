#!/usr/bin/env python3
"""Measures clulp on the current device, as ratios within one run.

report      the default report, against one cold trivial clrun
exhaustive  --exhaustive, against the conformance suite's math_brute_force
verdicts    no timing: where clulp and math_brute_force agree on what fails
"""

import argparse
import json
import os
import re
import statistics
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clregress.support.llvm_tools import make_lit_importable

make_lit_importable()

from benchmarks.timing import Run, timed
from clregress.support.files import write_json

PARTS = ("report", "exhaustive", "verdicts")
ROWS_FAILED = 6
SCALAR_FROM_SOURCE = ["--width", "1", "--operand", "runtime", "--via", "source"]


def clulp(tools: Path, arguments: list[str]) -> tuple[Run, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(scratch) / "report.json"
        run = timed([tools / "clulp", *arguments, "--json", result], (0, ROWS_FAILED))
        return run, json.loads(result.read_text(encoding="utf-8"))


def trivial_clrun(tools: Path) -> Run:
    with tempfile.TemporaryDirectory() as scratch:
        kernel = Path(scratch) / "one.cl"
        kernel.write_text("kernel void one(global int *out) { out[0] = 1; }\n")
        runs = [timed([tools / "clrun", kernel, "--out", "out:int[1]"]) for _ in range(7)]
    middle = statistics.median
    wall, cpu = middle(run.wall for run in runs), middle(run.cpu for run in runs)
    return Run(wall, cpu, middle(run.mebibytes for run in runs), "")


def ratio(top: Run, bottom: Run) -> str:
    return f"{top.wall / bottom.wall:.1f} by wall time, {top.cpu / bottom.cpu:.1f} by CPU time"


@cache
def only_scalars_of(tools: Path, wanted: str) -> list[str]:
    """math_brute_force's flags toggle: the flag of a type that the device lacks turns it on."""
    extensions = json.loads(timed([tools / "clrun", "--describe-device"]).output)["extensions"]
    tested = {"float": "-f"}
    for name, flag, extension in (("double", "-d", "cl_khr_fp64"), ("half", "-g", "cl_khr_fp16")):
        if extension in extensions:
            tested[name] = flag
    return ["-1", "-r", *(flag for name, flag in tested.items() if name != wanted)]


def report(tools: Path, keep: Path | None) -> None:
    baseline = trivial_clrun(tools)
    run, result = clulp(tools, [])
    if keep:
        write_json(keep, result)
    print(f"{result['driver']}, {len(os.sched_getaffinity(0))} cores")
    print(f"trivial clrun:  {baseline}")
    print(f"default report: {run}, {len(result['rows'])} rows")
    print(f"report / clrun: {ratio(run, baseline)} (target: at most 300 by wall time)")


def exhaustive(tools: Path, conformance: Path, builtin: str) -> None:
    baseline = trivial_clrun(tools)
    ours, result = clulp(tools, [builtin, "--exhaustive"])
    row = result["rows"][0]
    theirs = timed([conformance, *only_scalars_of(tools, "float"), builtin], None)
    if not (outcome := re.search(rf"^{builtin} (passed|FAILED)", theirs.output, re.MULTILINE)):
        sys.exit(f"{theirs.output[-2000:]}\n{conformance} gave no verdict on {builtin}")
    worst = re.search(r"\s(-?[\d.]+) @", theirs.output)
    print(f"{builtin} on {result['driver']}, {row['inputs']} inputs")
    print(f"  clulp:            {ours}; {row['status']}, {row['max_ulp']} ulp")
    print(f"  math_brute_force: {theirs}; {outcome[1]}, {worst[1] if worst else '?'} ulp")
    if outcome[1] == "passed":  # it stops at its first failure
        print(f"  speed-up: {ratio(theirs, ours)} (target: at least 3 by wall time)")
    extra = ours.mebibytes - baseline.mebibytes
    print(f"  memory above a trivial clrun: {extra:.0f} MiB (target: under 512)")


def verdicts(tools: Path, conformance: Path, builtins: list[str]) -> None:
    _, result = clulp(tools, [*builtins, "--type", "float,double", *SCALAR_FROM_SOURCE])
    known = timed([conformance, "--list"], None).output.split()
    tally: Counter[tuple[str, str]] = Counter()
    for row in result["rows"]:
        if row["builtin"] not in known or row["status"] == "unsupported":
            continue
        # One process for each, since the suite stops at a failure and dies with the driver.
        flags = ["-w", "-[512]", *only_scalars_of(tools, row["type"])]
        run = timed([conformance, *flags, row["builtin"]], None)
        passed = re.search(rf"^{row['builtin']} passed", run.output, re.MULTILINE)
        theirs = "passes" if passed else "fails"
        tally[row["status"], theirs] += 1
        if (row["status"] == "ok") != bool(passed):
            error = re.search(r"^.*ERROR.*$", run.output, re.MULTILINE)
            reason = row["detail"] if passed else error[0] if error else "no message"
            print(f"{row['builtin']} {row['type']}: {row['status']}, the suite {theirs}: {reason}")
    print(result["driver"])
    for (ours, theirs), count in sorted(tally.items()):
        print(f"{count:4} {ours} for clulp, and math_brute_force {theirs}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("builtins", nargs="*", help="default: log and sin; for verdicts, all")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    parser.add_argument("--conformance", type=Path, help="a math_brute_force program")
    parser.add_argument("--json", type=Path, help="keep the default report here")
    arguments = parser.parse_intermixed_args()
    tools = arguments.build.absolute() / "bin"
    if not (tools / "clulp").is_file():
        parser.error(f"{tools} has no clulp: build the project, or give --build")
    if arguments.part == "report":
        return report(tools, arguments.json)
    if not (arguments.conformance and arguments.conformance.is_file()):
        parser.error(f"{arguments.part} needs --conformance with the path of math_brute_force")
    conformance = arguments.conformance.absolute()
    if arguments.part == "verdicts":
        return verdicts(tools, conformance, arguments.builtins)
    for builtin in arguments.builtins or ["log", "sin"]:
        exhaustive(tools, conformance, builtin)


if __name__ == "__main__":
    main()
