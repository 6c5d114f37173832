"""Write a test's CHECK lines, if two independent driver families agree on the output.

Otherwise it shows the disagreement, changes nothing and exits with status 1.
"""

import argparse
from pathlib import Path

from clregress.author.update import plan_update, require_checks_to_write
from clregress.commands._flags import add_voter_flags, choice_of
from clregress.compare.voters import assemble
from clregress.support.files import write_file
from clregress.support.layout import Tools
from clregress.testfile.source import TestFile


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="TEST.cl", type=Path)
    add_voter_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    path, tools = arguments.path, Tools.find()
    test = TestFile.read(path)
    content = path.read_bytes()
    require_checks_to_write(test)
    update = plan_update(
        test, content, assemble(tools, arguments.drivers, choice_of(arguments)), tools
    )
    print(*update.report, sep="\n")
    if not update.refusal and (not path.exists() or path.read_bytes() != content):
        update.refusal = "it was edited while the drivers ran"
    if update.refusal:
        print(f"{path} is unchanged: {update.refusal}")
        return 1
    if update.content == content:
        print(f"{path} is up to date")
    else:
        write_file(path, update.content)
        print(f"Wrote the CHECK lines of {path}")
    return 0
