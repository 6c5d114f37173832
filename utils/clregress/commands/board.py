"""Run one clrun command on a board, copying its files there and back.

`clregress run -Dexecutor=COMMAND` runs each test this way. The output and exit status are clrun's;
if the board does not answer, the status is 3, as for a missing device.
"""

import argparse
import sys

from clregress.board.connection import Connection, connect
from clregress.board.transport import BoardError
from clregress.support.layout import Tools

_NO_DEVICE = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --executor COMMAND [--clrun PATH] [--icd LIBRARY] -- CLRUN ARGS"
    parser.add_argument(
        "--executor", metavar="COMMAND", required=True, help="such as 'ssh user@board'"
    )
    parser.add_argument(
        "--clrun", metavar="PATH", default="", help="the board's own; default: copy this machine's"
    )
    parser.add_argument(
        "--icd", metavar="LIBRARY", default="", help="test only this driver on the board"
    )
    parser.add_argument("words", metavar="CLRUN ARGS", nargs="+", help="paths are this machine's")


def run(arguments: argparse.Namespace) -> int:
    tools = Tools.find()
    try:
        connection = Connection.inherited() or connect(
            tools, arguments.executor, arguments.clrun, arguments.icd
        )
        reply = connection.run_clrun(tools, arguments.words)
    except BoardError as error:
        print(f"clrun: device: {error}", file=sys.stderr)
        return _NO_DEVICE
    sys.stdout.buffer.write(reply.stdout)
    sys.stderr.buffer.write(reply.stderr)
    return reply.status
