"""The `clregress` command. Each module of `commands` is one subcommand."""

import argparse
import importlib
import pkgutil
import sys

from clregress import commands
from clregress.support import llvm_tools
from clregress.support.errors import UserError


def _parser(wanted: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="clregress", description="A regression suite for OpenCL drivers."
    )
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    names = [name for name in names if not name.startswith("_")]
    # Importing only the one that is asked for keeps the start quick.
    for name in [name for name in names if [name] == wanted] or names:
        module = importlib.import_module(f"clregress.commands.{name}")
        description = module.__doc__ or ""
        subparser = subparsers.add_parser(
            name,
            help=description.partition("\n")[0],
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        subparser.set_defaults(run=module.run)
        module.configure(subparser)
    return parser


def main() -> int:
    try:
        if not llvm_tools.make_lit_importable():
            raise UserError(f"lit was not found: {llvm_tools.MISSING}")
        parser = _parser(sys.argv[1:2])
        arguments, rest = parser.parse_known_args()
        # A command that hands arguments on to lit says so by giving this a default.
        if hasattr(arguments, "lit_arguments"):
            arguments.lit_arguments = rest
        elif rest:
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
        return int(arguments.run(arguments))
    except UserError as error:
        print(f"clregress: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
