#!/usr/bin/env python3
"""Measures what `clregress capture` costs an application, in time and in memory."""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clregress.drivers.choice import Choice
from clregress.support.layout import Tools
from clregress.support.programs import scratch_folder

MEBIBYTE = 1 << 20


def measure(words: list[str], driver: str, is_captured: bool) -> tuple[float, float]:
    """The seconds of a launch that is not captured, and the application's peak of MiB."""
    with scratch_folder() as scratch:
        capture = [str(Tools.find().bin / "clregress"), "capture", "-q", "-o", str(scratch)]
        capture += ["--per-kernel", "1", "--replays", "0", "--"]
        printed = subprocess.check_output(
            capture * is_captured + words, env=Choice(driver).environment()
        )
        if is_captured and not list(scratch.glob("*.cl")):
            sys.exit("nothing was captured")
    seconds, kibibytes = map(float, printed.split())
    return seconds, kibibytes / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--driver", default="intel-2026.2")
    parser.add_argument("--runs", type=int, default=9)
    arguments = parser.parse_args()
    with scratch_folder() as scratch:
        program, source = str(scratch / "loop"), Path(__file__).with_name("launch_loop.c")
        subprocess.run(["cc", "-O2", source, "-o", program, "-lOpenCL"], check=True)

        def pair(batches: int, elements: int) -> list[tuple[float, float]]:
            words = [program, str(batches), str(elements)]
            return [measure(words, arguments.driver, each) for each in (False, True)]

        for batches, elements in ((1000, 1), (200, 1 << 16)):
            pairs = [pair(batches, elements) for _ in range(arguments.runs)]
            ratios = sorted(captured[0] / alone[0] for alone, captured in pairs)
            each = statistics.median(alone[0] for alone, _ in pairs) * 1e6
            print(
                f"launches of {elements} work-items, {each:.1f} us each: "
                f"{statistics.median(ratios):.2f} times ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            )
        for mebibytes in (4, 128):
            alone, captured = pair(1, mebibytes * MEBIBYTE // 4)
            print(f"a launch with {mebibytes} MiB: {captured[1] - alone[1]:.1f} MiB more memory")


if __name__ == "__main__":
    main()
