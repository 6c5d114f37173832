"""A kernel's syntax tree, from clang's dump. Its JSON is too large for a whole application."""

import re
import shlex
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field

from clregress.support.llvm_tools import find_versioned
from clregress.support.programs import capture

_SECONDS = 60
_LINE = re.compile(r"([| `-]*)(\w+) 0x\w+ (.*)")
_TYPE = re.compile(r"'([^']*)'(?::'([^']*)')?")
_FOR_CLANG = re.compile(r"-[DUI]|-cl-(?:std=|single-precision-constant)|[^-]")


@dataclass
class Node:
    kind: str
    text: str  # the rest of its line
    children: list["Node"] = field(default_factory=list)

    @property
    def type(self) -> str:
        found = _TYPE.search(self.text)
        return found[2] or found[1] if found else ""

    @property
    def name(self) -> str:
        """Of a declaration."""
        return self.text.partition(" '")[0].rpartition(" ")[2]

    @property
    def remarks(self) -> list[str]:
        """The words after the last type, such as `static` or `<BitCast>`."""
        return self.text.rpartition("'")[2].split()

    def has(self, kind: str) -> bool:
        return any(child.kind == kind for child in self.children)

    def walk(self) -> Iterator["Node"]:
        pending = [self]
        while pending:
            yield (node := pending.pop())
            pending += node.children


def _tree(dump: str) -> list[Node]:
    top: list[Node] = []
    open_nodes = [(0, top)]
    for line in filter(None, map(_LINE.fullmatch, dump.split("\n")[1:])):
        while len(open_nodes) > 1 and open_nodes[-1][0] >= len(line[1]):
            open_nodes.pop()
        open_nodes[-1][1].append(node := Node(line[2], line[3]))
        open_nodes.append((len(line[1]), node.children))
    return top


def declarations(source: str, options: str) -> list[Node] | None:
    """Those at file scope. None without clang, or if it refuses the source."""
    if (clang := find_versioned("clang")) is None:
        return None
    command = [
        clang,
        "-x",
        "cl",
        "-target",
        "spir64",
        "-fsyntax-only",
        "-w",
        "-Xclang",
        "-ast-dump",
    ]
    try:
        words = list(filter(_FOR_CLANG.match, shlex.split(options)))
        for standard in ("-cl-std=CL1.2", "-cl-std=CL2.0"):  # that in `words` wins
            done = capture([*command, standard, *words, "-"], input=source, timeout=_SECONDS)
            if done.returncode == 0:
                return _tree(done.stdout)
    except (ValueError, subprocess.TimeoutExpired):
        pass
    return None
