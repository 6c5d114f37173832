"""Say whether a test fails because of the driver or because of the kernel.

Runs it on each driver, with and without optimisation (-O0), from source and from a binary, and
under Oclgrind's checks. The last line is `verdict: ` and one of driver-bug, kernel-bug, allowed,
no-failure and undecided. The exit status is 0 for each of them.
"""

import argparse

from clregress.commands._flags import add_voter_flags, choice_of
from clregress.compare.voters import assemble
from clregress.support.layout import Tools, locate
from clregress.testfile.source import TestFile
from clregress.triage.verdict import triage


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="TEST.cl")
    add_voter_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    tools = Tools.find()
    test = TestFile.read(locate(arguments.path))
    result = triage(test, assemble(tools, arguments.drivers, choice_of(arguments)), tools)
    print(*result.evidence, f"verdict: {result.verdict.value}", sep="\n")
    return 0
