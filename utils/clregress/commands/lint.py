"""Find what would let a test pass wrongly, and what its header lacks."""

import argparse
from pathlib import Path

from clregress.plan.lint import lint
from clregress.support.errors import UserError
from clregress.support.layout import Tools, find_tests
from clregress.testfile.source import TestFile


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="FILE", nargs="*", type=Path, help="default: the corpus")


def run(arguments: argparse.Namespace) -> int:
    tools = Tools.find()
    paths = find_tests(arguments.paths)
    faulty = 0
    for path in paths:
        try:
            messages = [f"{path}:{p.line}: {p.message}" for p in lint(TestFile.read(path), tools)]
        except UserError as error:
            messages = [str(error)]
        for message in messages:
            print(message)
        faulty += bool(messages)
    print(f"{len(paths) - faulty} of {len(paths)} files are clean")
    return 1 if faulty else 0
