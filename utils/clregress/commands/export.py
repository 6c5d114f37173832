"""Write a test as repro.c and REPORT.md, for a vendor's ticket.

repro.c builds with `cc repro.c -lOpenCL -lm`, prints the device and the expected and actual
values, and exits with 1 on the bug.
"""

import argparse
from pathlib import Path

from clregress.commands._flags import add_driver_flags, choice_of
from clregress.drivers.driver import Driver
from clregress.export.c_data import DATA_FOLDER
from clregress.export.program import Repro, c_program
from clregress.export.report import report
from clregress.export.steps import Inexpressible, steps_of
from clregress.export.trial import compile_repro, run_repro
from clregress.support.errors import UserError
from clregress.support.files import read_text, write_file
from clregress.support.layout import Tools, locate
from clregress.support.outputs import is_unedited, stamped
from clregress.support.programs import scratch_folder
from clregress.testfile.source import TestFile


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("test", metavar="TEST.cl")
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, required=True)
    parser.add_argument("--force", action="store_true", help="replace files that were edited")
    add_driver_flags(parser, "run the program there, and quote its output in the report")


def _observe(program: Repro, driver: Driver, scratch: Path) -> str:
    done = run_repro(compile_repro(program.write(scratch), scratch), driver)
    if done.returncode != 1:
        raise UserError(
            f"the bug does not show on {driver.identity}; leave out --driver to export it "
            f"anyway:\n{done.stdout.strip()}"
        )
    return done.stdout


def run(arguments: argparse.Namespace) -> int:
    tools, choice = Tools.find(), choice_of(arguments)
    test = TestFile.read(locate(arguments.test))
    with scratch_folder() as folder:
        try:
            steps = steps_of(test, tools, folder)
            program = c_program(test, tools, steps)
        except Inexpressible as error:
            raise UserError(f"repro.c cannot express {arguments.test}: {error}") from error
        observed = _observe(program, choice.open(tools), folder) if choice else None
    files = {
        arguments.output / "repro.c": (program.text, "// {}"),
        arguments.output / "REPORT.md": (
            report(test, steps, observed, bool(program.data)),
            "<!-- {} -->",
        ),
    }
    for path, (text, comment) in files.items():
        old = read_text(path) if path.is_file() and not arguments.force else ""
        if old not in ("", text) and not is_unedited(old, comment):
            raise UserError(f"{path} has been edited, or is not an export; --force replaces it")
    program.write_data(arguments.output)
    for path, (text, comment) in files.items():
        write_file(path, stamped(text, comment))
    print(f"Wrote {arguments.output / 'repro.c'} and {arguments.output / 'REPORT.md'}")
    if program.data:
        print(f"Send {arguments.output / DATA_FOLDER} with them: it holds the larger buffers.")
    return 0
