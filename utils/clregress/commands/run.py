"""Run the corpus, a folder of your own tests, or both, on one device.

Paths and all other arguments go to lit: -v, -j N, --filter REGEX, --num-shards N --run-shard I,
--xunit-xml-output FILE, -Dknown=FILE, -Dvia=PATH, -Doptions=TEXT.
"""

import argparse
import sys
from pathlib import Path

from clregress.commands._flags import add_driver_flags
from clregress.results.kinds import DRIVER_FAILURES, Kind
from clregress.results.result_file import read_results
from clregress.suite.launcher import run_lit, select
from clregress.support.errors import DriverError, UserError
from clregress.support.programs import scratch_folder

GOOD, BAD, CANNOT_TELL, ABORT = 0, 1, 125, 128  # as `git bisect run` reads them


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTIONS] [LIT ARGS] [PATH...]"
    parser.set_defaults(lit_arguments=[])
    add_driver_flags(parser, "what to test")
    parser.add_argument("--results", metavar="FILE", help="write the results as JSON")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--save-known", metavar="FILE", help="write or update a known-failure file")
    mode.add_argument(
        "--bisect", metavar="TEST", help="run one, and exit as `git bisect run` wants"
    )


def run(arguments: argparse.Namespace) -> int:
    """Each flag is a parameter of lit's by another name."""
    names = ("device", "icd", "results", "save-known")
    values = {name: getattr(arguments, name.replace("-", "_")) for name in names}
    words = [*arguments.lit_arguments, *(f"-D{n}={v}" for n, v in values.items() if v is not None)]
    if arguments.bisect is not None:
        return _bisect([*words, arguments.bisect])
    run_lit(select(words))
    return 0


def _bisect(words: list[str]) -> int:
    try:
        selection = select(words)
        paths = selection.in_corpus + selection.own
        if len(paths) != 1 or not paths[0].is_file():
            raise UserError("--bisect takes one test file")
    except UserError as error:
        print(f"clregress: error: {error}", file=sys.stderr)
        return ABORT
    with scratch_folder() as scratch:
        file = Path(selection.parameters.get("results", scratch / "results.json"))
        try:
            run_lit(selection, "-Dknown=none", f"-Dresults={file}")
        except SystemExit as end:
            # A commit whose driver does not load, or lacks a feature, says nothing of the bug.
            if end.__cause__ or not file.exists():
                return CANNOT_TELL if isinstance(end.__cause__, DriverError) else ABORT
        kind = read_results(file).tests[0].kind
    return GOOD if kind == Kind.PASS else BAD if kind in DRIVER_FAILURES else CANNOT_TELL
