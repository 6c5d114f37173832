"""A test's RUN lines as pipelines of words, split by lit's own shell parser."""

import re
import shlex
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lit import ShUtil

from clregress.support.errors import UserError
from clregress.testfile.source import Directive, TestFile

CLRUN_WORDS = ("%clrun", "clrun")

# An operator as lit has it, such as (">",) or (">&", 2), and its target.
Redirect = tuple[tuple[Any, ...], str]


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    redirects: tuple[Redirect, ...] = ()

    @property
    def program_index(self) -> int:
        """Where the program's name stands, after any `env NAME=VALUE`."""
        if self.words[0] != "env":
            return 0
        return next((at for at, word in enumerate(self.words) if at and "=" not in word), 0)

    @property
    def program(self) -> str:
        return self.words[self.program_index]

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.words[self.program_index + 1 :]

    @property
    def is_clrun(self) -> bool:
        return self.program in CLRUN_WORDS

    @property
    def is_comparer(self) -> bool:
        """Its status 1 means wrong output."""
        return self.program in ("FileCheck", "diff", "cmp")

    @property
    def stdin_file(self) -> str | None:
        return next((target for operator, target in self.redirects if operator == ("<",)), None)

    @property
    def reads_pipe(self) -> bool:
        if self.stdin_file or any(re.match("--?input-file", word) for word in self.words):
            return False
        if self.program not in ("cmp", "diff"):
            return True
        return "-" in self.words or sum(word[:1] != "-" for word in self.arguments) < 2

    @property
    def stdout_file(self) -> str | None:
        to_stdout = ((">",), (">>",), (">", 1), (">>", 1), ("&>",), (">&",))
        return next((target for operator, target in self.redirects if operator in to_stdout), None)

    @property
    def check_prefixes(self) -> list[str]:
        """Of a FileCheck command."""
        lists = re.findall(r"--?check-prefix(?:es)?[= ](\S+)", " ".join(self.arguments))
        return ",".join(lists).split(",") if lists else ["CHECK"]

    def with_arguments(self, arguments: Iterable[str]) -> "Command":
        return Command((*self.words[: self.program_index + 1], *arguments), self.redirects)

    def substituted(self, source: Path, temporary: Path) -> "Command":
        """Words are split first, so a path needs no quoting whatever it holds."""
        paths = {"%s": str(source), "%S": str(source.parent), "%t": str(temporary), "%%": "%"}

        def expand(word: str) -> str:
            return re.sub(r"%[sSt%]", lambda match: paths[match[0]], word)

        redirects = tuple((operator, expand(target)) for operator, target in self.redirects)
        return Command(tuple(map(expand, self.words)), redirects)

    def spelt(self, quote: Callable[[str], str] = shlex.quote) -> str:
        """For a shell."""
        redirects = (
            "".join(map(str, reversed(operator))) + quote(target)
            for operator, target in self.redirects
        )
        return " ".join([*map(quote, self.words), *redirects])

    def __str__(self) -> str:
        return self.spelt()


@dataclass(frozen=True)
class Pipeline:
    line: int
    commands: tuple[Command, ...]

    @property
    def clrun(self) -> Command | None:
        return next((command for command in self.commands if command.is_clrun), None)

    @property
    def filecheck(self) -> Command | None:
        return next((each for each in self.commands if each.program == "FileCheck"), None)

    @property
    def leaves_nothing(self) -> bool:
        """Behind for later pipelines, as far as can be told."""
        is_plain = all((c.is_clrun or c.is_comparer) and not c.redirects for c in self.commands)
        return is_plain and not any("--save-" in w for c in self.commands for w in c.words)


class ScriptError(UserError):
    def __init__(self, test: TestFile, line: int, reason: str) -> None:
        super().__init__(f"{test.path}:{line}: {reason}")
        self.line = line
        self.reason = reason


def pipelines(test: TestFile) -> list[Pipeline]:
    """In the order in which they run."""
    return [each for run in test.joined("RUN") for each in _parse(test, run)]


def _parse(test: TestFile, run: Directive) -> list[Pipeline]:
    if run.text.endswith("\\"):
        raise ScriptError(test, run.line, "the last RUN line ends in a backslash")
    try:
        shlex.split(run.text)  # lit only warns of an open quote
        tree = ShUtil.ShParser(run.text, False, True).parse()
    except (ValueError, AssertionError, AttributeError, IndexError) as error:
        raise ScriptError(test, run.line, f"this RUN line does not parse: {error}") from error

    def flatten(node: Any) -> list[Pipeline]:
        if not isinstance(node, ShUtil.Seq):
            return [Pipeline(run.line, tuple(map(_command, node.commands)))]
        if node.op not in ("&&", ";"):
            raise ScriptError(test, run.line, f"`{node.op}` would hide a failure")
        return flatten(node.lhs) + flatten(node.rhs)

    return flatten(tree)


def _command(node: Any) -> Command:
    redirects = tuple((operator, str(target)) for operator, target in node.redirects)
    return Command(tuple(map(str, node.args)), redirects)
