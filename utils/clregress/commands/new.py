"""Start a test from a pasted kernel.

Writes the header, the REQUIRES line that the kernel calls for, and a RUN line from its signature.
Lint refuses the file until every FILL_IN is replaced.
"""

import argparse
import sys
from pathlib import Path

from clregress.author.skeleton import make_skeleton
from clregress.support.errors import UserError
from clregress.support.files import write_file
from clregress.testfile.traps import PLACEHOLDER


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="KERNEL.cl", type=Path)
    parser.add_argument("-o", "--output", metavar="TEST.cl", type=Path, help="default: stdout")
    parser.add_argument("--kernel", metavar="NAME", help="default: the first")
    parser.add_argument("--options", metavar="TEXT", default="", help="as in --options=-DN=4")
    parser.add_argument("--force", action="store_true", help="replace TEST.cl if it exists")


def run(arguments: argparse.Namespace) -> int:
    output = arguments.output
    if output and output.is_file() and output.stat().st_size and not arguments.force:
        raise UserError(f"{output} exists; --force replaces it")
    source = arguments.source
    skeleton = make_skeleton(source, output or source, arguments.options, arguments.kernel)
    for note in skeleton.notes:
        print(f"note: {note}", file=sys.stderr)
    if output:
        write_file(output, skeleton.text)
        print(
            f"Wrote {output}. Replace each {PLACEHOLDER}; `clregress update` does the CHECK line."
        )
    else:
        print(skeleton.text, end="")
    return 0
