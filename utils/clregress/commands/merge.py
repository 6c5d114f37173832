"""Join the result files of a run's shards.

Exits with 0 if the whole run is green, 1 if it is not, and 2 if the files are not exactly the
shards of one run, or no test ran.
"""

import argparse
from pathlib import Path

from clregress.results.junit import JUNIT_FILE, write_junit
from clregress.results.result_file import RESULT_FILE, read_results, write_results
from clregress.results.shards import merge
from clregress.results.summary import summarize


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "shards", metavar="SHARD.json", nargs="+", type=Path, help="from `clregress run --results`"
    )
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, required=True, help="the merged result file"
    )
    parser.add_argument("--junit", metavar="FILE", type=Path, help="also write JUnit XML")


def run(arguments: argparse.Namespace) -> int:
    if arguments.junit:
        JUNIT_FILE.discard(arguments.junit)
    if arguments.output.resolve() not in map(Path.resolve, arguments.shards):
        RESULT_FILE.discard(arguments.output)
    shards = [(path, read_results(path)) for path in arguments.shards]
    whole = merge(shards)
    write_results(arguments.output, whole)
    if arguments.junit:
        write_junit(arguments.junit, whole)
    if len(devices := sorted({results.driver.device for _, results in shards})) > 1:
        print(f"The shards ran on different CPUs: {'; '.join(devices)}")
    print(summarize(whole))
    return 0 if whole.is_green else 1
