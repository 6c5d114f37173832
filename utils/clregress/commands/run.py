"""Run the corpus, a folder of your own tests, or both, on one device.

Paths and all other arguments go to lit: -v, -j N, --filter REGEX, --num-shards N --run-shard I,
--xunit-xml-output FILE, -Dknown=FILE, -Dvia=PATH, -Doptions=TEXT.
"""

import argparse
from pathlib import Path

from clregress.commands._flags import add_driver_flags
from clregress.results.kinds import RAN, Kind
from clregress.results.result_file import read_results
from clregress.suite.launcher import run_lit, select
from clregress.suite.session import discard_verdicts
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
    _discard_verdicts(words)
    if arguments.bisect is not None:
        return _bisect([*words, arguments.bisect])
    run_lit(select(words))
    return 0


def _discard_verdicts(words: list[str]) -> None:
    """lit may refuse the other arguments, and then never loads the suite."""
    parser = argparse.ArgumentParser(prog="clregress run", add_help=False)
    parser.add_argument("--xunit-xml-output", type=Path, action="append", default=[])
    parser.add_argument("-D", "--param", action="append", default=[])
    found = parser.parse_known_args(words)[0]
    parameters = {name: value for name, _, value in (each.partition("=") for each in found.param)}
    discard_verdicts(parameters.get("results"), found.xunit_xml_output)


def _bisect(words: list[str]) -> int:
    selection = select(words)
    paths = selection.in_corpus + selection.own
    if len(paths) != 1 or not paths[0].is_file():
        raise UserError("--bisect takes one test file")
    with scratch_folder() as scratch:
        file = Path(selection.parameters.get("results", scratch / "results.json"))
        try:
            run_lit(selection, "-Dknown=none", f"-Dresults={file}")
        except SystemExit as end:
            # A commit whose driver does not load, or lacks a feature, says nothing of the bug.
            if end.__cause__ or not file.exists():
                return CANNOT_TELL if isinstance(end.__cause__, DriverError) else ABORT
        result = read_results(file).tests[0]
    if result.kind not in RAN or result.failed_in_set_up:
        return CANNOT_TELL
    return GOOD if result.kind == Kind.PASS else BAD
