"""Shrink a test's kernel with C-Vise while it still shows the same bug.

The bad driver must fail in the same way, good drivers must pass, and Oclgrind must find no fault.
The output file always holds the best result so far.
"""

import argparse
import math
import os
import signal
import time
from pathlib import Path

from clregress.commands._flags import add_driver_flags, choice_of
from clregress.drivers import zoo
from clregress.drivers.choice import Choice
from clregress.reduce.code import describe_size
from clregress.reduce.conditions import Condition, conditions_for, same_failure, still_right
from clregress.reduce.cvise import find_cvise, run_cvise
from clregress.reduce.reduction import Reduction
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.support.outputs import OutputKind
from clregress.support.programs import scratch_folder
from clregress.testfile.header import split_header
from clregress.testfile.script import pipelines
from clregress.testfile.source import TestFile


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("test", metavar="TEST.cl", type=Path)
    add_driver_flags(parser, "the bad one")
    parser.add_argument("-o", "--output", metavar="SMALL.cl", type=Path, required=True)
    parser.add_argument("--force", action="store_true", help="replace a file that is another test")
    parser.add_argument(
        "--good",
        metavar="NAME",
        action="append",
        help="must pass; may repeat. Default: the zoo's two quickest families that do",
    )
    parser.add_argument(
        "--time-limit", metavar="SECONDS", type=float, default=600, help="default: 600"
    )
    parser.add_argument(
        "-j", "--jobs", metavar="N", type=int, default=os.cpu_count(), help="default: all cores"
    )


def _conditions(test: TestFile, arguments: argparse.Namespace) -> list[Condition]:
    tools = Tools.find()
    oclgrind = next(entry for entry in zoo.entries() if entry.apt == "oclgrind").open(tools)
    accused = choice_of(arguments).open(tools)
    bad = same_failure(test, accused)
    if arguments.good:
        drivers = (Choice(name).open(tools) for name in arguments.good)
    else:
        drivers = (entry.open(tools) for entry in zoo.installed())
    good = still_right(test, drivers, are_named=bool(arguments.good))
    return conditions_for(test, bad, good, oclgrind, accused.identity.family == "oclgrind")


def run(arguments: argparse.Namespace) -> int:
    if not 0 < arguments.time_limit < math.inf or arguments.jobs < 1:
        raise UserError("--time-limit and --jobs take a number above 0")
    if not choice_of(arguments):
        raise UserError("name the bad driver with --device or --icd")
    deadline = time.monotonic() + arguments.time_limit
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    find_cvise()
    test = TestFile.read(arguments.test)
    if any(each.clrun and "--host" in each.clrun.words for each in pipelines(test)):
        raise UserError(
            "reduce does not reduce host tests: it could not keep their OpenCL calls valid"
        )
    header = split_header(test)[0]
    if not arguments.force:
        OutputKind(
            "a reduction of this test (see --force)", lambda text: text.startswith(header)
        ).claim(arguments.output)
    conditions = _conditions(test, arguments)
    print("Each candidate is kept only if:")
    print(*(f"  {condition.description}" for condition in conditions), sep="\n", flush=True)

    with scratch_folder() as scratch:
        reduction = Reduction(test, conditions, arguments.output, scratch)
        seconds = deadline - time.monotonic()
        try:
            is_complete = run_cvise(
                reduction.original, reduction.is_interesting, scratch, arguments.jobs, seconds
            )
            kernel = reduction.finish()
        except KeyboardInterrupt:
            print(f"Interrupted. {arguments.output} holds the best result so far.")
            raise
    if not is_complete:
        print("The time limit was reached. To go on, reduce the result again.")
    print(f"{arguments.output}: {describe_size(kernel)}, from {describe_size(reduction.original)}")
    return 0
