"""Runs a command on another machine, with its files, through any executor that can start `sh`.

One shell script goes to the executor's stdin, so nothing depends on how it quotes arguments.
The board needs only sh and a few tools that BusyBox has too.
"""

import base64
import posixpath
import re
import secrets
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from clregress.support.errors import UserError

_PATIENCE_SECONDS = 120


class BoardError(UserError):
    """The board gave no whole answer, which says nothing about its driver."""


@dataclass(frozen=True)
class Reply:
    status: int
    stdout: bytes
    stderr: bytes
    files: dict[str, bytes]  # those asked for that exist


@dataclass(frozen=True)
class Board:
    executor: str
    folder: str  # where the executor starts, since its words may hold relative paths

    def run(
        self,
        command: str,
        send: Mapping[str, bytes] | None = None,
        fetch: Sequence[str] = (),
        seconds: float = 0,
    ) -> Reply:
        """Runs shell text in a fresh folder, $job, to which the files' names are relative.

        $login is the folder in which the executor left the shell. `seconds` is how long the
        command itself may take.
        """
        # By this mark the answer is told from whatever a login script prints.
        mark = secrets.token_hex(8)
        names = [".stdout", ".stderr", *fetch]
        done = self._execute(_script(command, send or {}, names, mark), seconds)
        parts = re.split(rf"{mark}:(\w+)", done.stdout.decode(errors="replace"))
        sections = dict(zip(parts[1::2], parts[2::2]))
        if "end" not in sections:
            reason = " ".join(done.stderr.decode(errors="replace").split())[-500:]
            raise BoardError(
                f"no whole answer from `{self.executor}`, which ended with status "
                f"{done.returncode}: {reason or 'is the connection lost, or stdin not passed on?'}"
            )
        files = {
            name: base64.b64decode(sections[str(index)])
            for index, name in enumerate(names)
            if str(index) in sections
        }
        return Reply(int(sections["status"]), files.pop(".stdout"), files.pop(".stderr"), files)

    def output(self, command: str, send: Mapping[str, bytes] | None = None) -> str:
        """Of a command that must succeed."""
        reply = self.run(command, send)
        if reply.status != 0:
            raise BoardError(f"on the board: {reply.stderr.decode(errors='replace').strip()}")
        return reply.stdout.decode(errors="replace").strip()

    def _execute(self, script: str, seconds: float) -> subprocess.CompletedProcess[bytes]:
        try:
            words = shlex.split(self.executor)
            if not words:
                raise ValueError("it is empty")
            return subprocess.run(
                [*words, "sh"],
                input=script.encode(errors="surrogateescape"),
                cwd=self.folder,
                capture_output=True,
                timeout=seconds + _PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise BoardError(f"no answer from `{self.executor}` in {error.timeout:g} s") from error
        except (OSError, ValueError) as error:
            raise BoardError(f"cannot start the executor `{self.executor}`: {error}") from error


def _script(command: str, send: Mapping[str, bytes], fetch: Sequence[str], mark: str) -> str:
    folders = sorted({posixpath.dirname(f"./{name}") for name in (*send, *fetch)})
    lines = [
        "set -e; login=$PWD; job=$(mktemp -d)",
        """trap 'cd /; rm -rf "$job"' EXIT; trap 'exit 1' HUP INT PIPE TERM""",
        f'cd "$job"; mkdir -p {shlex.join(folders)}',
    ]
    for name, content in send.items():
        encoded = base64.encodebytes(content).decode()
        lines.append(f"base64 -d >{shlex.quote(name)} <<'END_OF_FILE'\n{encoded}END_OF_FILE")
    lines.append(f"set +e; ({command}) </dev/null >.stdout 2>.stderr; echo {mark}:status $?")
    for index, name in enumerate(map(shlex.quote, fetch)):
        lines.append(f"if [ -f {name} ]; then echo {mark}:{index}; base64 <{name} || exit; fi")
    # The braces keep the shell from running a script that arrived only in part.
    return "\n".join(["{", *lines, f"echo {mark}:end; exit 0", "}", ""])
