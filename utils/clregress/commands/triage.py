"""Say whether a test fails because of the driver or because of the kernel.

Runs it on each driver, with and without optimisation (-O0), from source and from a binary, and
under Oclgrind's checks. The last line is `verdict: ` and one of driver-bug, kernel-bug, allowed,
no-failure and undecided. The exit status is 0 for each of them. Before that line, it names the
corpus tests that look like the same bug.

For a folder, such as one from `clregress capture`, the verdict is that of the first test that
really differs.
"""

import argparse
from functools import partial

from clregress.commands._flags import add_voter_flags, choice_of
from clregress.compare.voters import assemble
from clregress.support.layout import Tools, locate
from clregress.testfile.source import TestFile
from clregress.triage.folder import triage_folder
from clregress.triage.verdict import triage


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="TEST.cl|DIR")
    add_voter_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    tools = Tools.find()
    path = locate(arguments.path)
    test = None if path.is_dir() else TestFile.read(path)
    panel = assemble(tools, arguments.drivers, choice_of(arguments))
    if test:
        result = triage(test, panel, tools)
    else:
        are_named = arguments.drivers is not None
        result = triage_folder(path, panel, are_named, tools, partial(print, flush=True))
    print(*result.evidence, f"verdict: {result.verdict.value}", sep="\n")
    return 0
