"""Undoes what web pages do to a kernel, where that is unambiguous."""

import html
import re
import unicodedata
from pathlib import Path

from clregress.support.errors import UserError
from clregress.testfile.kernel_text import bare_code, line_and_column

_EXCERPT = 40
_LOOKALIKES = {"\u2018": "'", "\u2019": "'", "\u2212": "-", "\u201c": '"', "\u201d": '"'}
# Comments and whole strings are matched so that they are passed over.
_PIECES = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n\u201d]|\\.)*"|'(?:[^'\\\n\u2019]|\\.)'"""
    r"""|(?P<curly>["\u201c\u201d](?:[^"\\\n\u201c\u201d]|\\.)*["\u201c\u201d])|(?P<odd>[^\0-~])""",
    re.DOTALL,
)
_FENCE = re.compile(r"^[ \t]*(?:```\w*|\[/?code\])[ \t]*$", re.MULTILINE | re.IGNORECASE)
_PRAGMA = re.compile(r"#\s*pragma\s+OPENCL\s+(?:EXTENSION\s+\w+\s*:|FP_CONTRACT)\s*\w+(?=[ \t]+\S)")
KERNEL = re.compile(r"\b(?:__)?kernel\b[^;{}]*?\bvoid\b")


def pointer(path: Path, source: str, offset: int, message: str) -> UserError:
    line, column = line_and_column(source, offset)
    before = source[offset - min(column - 1, _EXCERPT) : offset].replace("\t", " ")
    after = source[offset : offset + _EXCERPT].partition("\n")[0]
    return UserError(f"{path}:{line}:{column}: {message}\n{before}{after}\n{' ' * len(before)}^")


def _plain_characters(path: Path, source: str) -> str:
    def replace(match: re.Match[str]) -> str:
        if match["curly"]:
            return '"' + match[0][1:-1].replace("\xa0", " ") + '"'
        if not (odd := match["odd"]):
            return match[0]
        if odd in _LOOKALIKES:
            return _LOOKALIKES[odd]
        if odd.isspace():
            return "\n" if odd in "\x85\u2028\u2029" else " "
        if unicodedata.category(odd) == "Cf":  # invisible, such as a zero-width space
            return ""
        name = f"U+{ord(odd):04X} {unicodedata.name(odd, '')}".strip()
        hint = "was it - or --?" if unicodedata.category(odd) == "Pd" else "retype it"
        raise pointer(path, source, match.start(), f"{name} is not OpenCL C; {hint}")

    return _PIECES.sub(replace, source)


def _refuse_swallowed_code(path: Path, source: str) -> None:
    """Where the line breaks are lost, nothing says where a comment or a #define ended."""
    if "\n" in source.strip():
        return
    strings_hidden = re.sub(r'/\*.*?\*/|"[^"]*"', lambda match: " " * len(match[0]), source)
    for match in re.finditer(r"//|#\s*(?!pragma\s+OPENCL)\w+", strings_hidden):
        rest = source[match.start() :]
        code = bare_code(source[: match.start()])
        if KERNEL.search(rest) or code.count("{") > code.count("}"):
            message = f"all is on one line, so this {match[0]} swallows code; break the line"
            raise pointer(path, source, match.start(), f"{message} where it ends")


def clean(path: Path, source: str) -> str:
    """`path` only names the file in messages."""
    if "\0" in source:
        raise UserError(f"{path} holds NUL bytes; save the kernel as UTF-8 text")
    source = _plain_characters(path, _FENCE.sub("", source))
    _refuse_swallowed_code(path, source)
    pragmas = list(_PRAGMA.finditer(bare_code(source)))
    for match in reversed(pragmas):
        source = f"{source[: match.end()]}\n{source[match.end() :].lstrip()}"
    return source


def without_entities(source: str) -> str:
    """`&lt;` can be OpenCL C too, so this is only for a kernel that does not compile."""
    entity = r"&(?:lt|gt|amp|quot|nbsp|#\d+|#x[0-9a-fA-F]+);"
    return re.sub(entity, lambda match: html.unescape(match[0]), source)
