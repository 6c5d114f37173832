"""A kernel's text: its code without comments and strings, its headers and its layout."""

import re

from clregress.support.llvm_tools import find_versioned
from clregress.support.programs import capture

_COMMENT_OR_STRING = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""", re.DOTALL
)
INCLUDE_LINE = re.compile(rb'^\s*#\s*include\s*["<]([^">\n]+)', re.MULTILINE)
_HOST_CONDITION = re.compile(r"\s*#\s*if(?:(n)?def|\s*(!)?\s*(?:defined)?)\W*CLRUN_HOST\W*")
_STYLE = "{BasedOnStyle: LLVM, ColumnLimit: 100, SortIncludes: false, ReflowComments: false}"


def bare_code(source: str) -> str:
    """Comments and strings become blanks, so that every other character keeps its place."""
    return _COMMENT_OR_STRING.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)


def without_comments(source: str) -> str:
    return _COMMENT_OR_STRING.sub(lambda match: " " if match[0][0] == "/" else match[0], source)


def kernel_code(source: str) -> str:
    """As `bare_code`, but without the host part too."""
    lines = []
    sides: list[bool | None] = []  # of each open #if: whether it is the host's, if that is known
    for line in bare_code(source).split("\n"):
        directive = re.match(r"\s*#\s*(if|el|endif)", line)
        if directive and directive[1] == "if":
            test = _HOST_CONDITION.fullmatch(line)
            sides.append(not (test[1] or test[2]) if test else None)
        elif directive and sides:
            was = sides.pop()
            sides += [True if was is False else None] * (directive[1] == "el")
        lines.append("" if any(sides) else line)
    return "\n".join(lines)


def line_and_column(source: str, offset: int) -> tuple[int, int]:
    return source.count("\n", 0, offset) + 1, offset - source.rfind("\n", 0, offset)


def formatted(source: str) -> str:
    """In the corpus's style, if clang-format is installed."""
    program = find_versioned("clang-format")
    done = capture([program, f"--style={_STYLE}"], input=source) if program else None
    return done.stdout if done and done.returncode == 0 else source
