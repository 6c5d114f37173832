"""Keeps an application's text from meaning anything to lit, FileCheck or lint."""

import re
import shlex

_KEYWORD = r"RUN|REQUIRES|UNSUPPORTED|XFAIL|ALLOW_RETRIES|DEFINE|CHECK(?:-[A-Z]+)?"
# The last character of each is what makes it one.
_OBEYED = re.compile(rf"(?:{_KEYWORD}):|END\.|FILL_IN|FileCheck|clrun(?=\s)")
_PART = re.compile(
    r"""(?P<line>//(?:\\\n|[^\n])*)|/\*(?P<block>.*?)\*/"""
    r"""|(?P<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|[^/"']+|.""",
    re.DOTALL,
)
_NOT_UTF8 = re.compile("[\0\udc80-\udcff]")
_LABEL = re.compile(r"^(//+\s*)([A-Za-z][\w-]*)((?:\{LITERAL\})?\s*:)?")


def inert_source(source: bytes) -> str:
    """The same program on the same lines. Only comments change their wording."""
    text = source.decode(errors="surrogateescape").removeprefix("\ufeff")
    return _PART.sub(_inert_part, re.sub(r"\r\n?", "\n", text))


def _inert_part(part: re.Match[str]) -> str:
    if part["string"]:
        text = _NOT_UTF8.sub(_last_in_octal, part[0])
        return _OBEYED.sub(_last_in_octal, text.replace("//", r"/\057"))
    if part["block"] is not None:
        return f"/*{inert_prose(re.sub('/(?=/)', '/ ', part['block']))}*/"
    if part["line"]:
        text = inert_prose(re.sub(r"(?:\\|\?\?/|\s)+$", "", part[0].partition("\n")[0]))
        return _LABEL.sub(_without_label, text) + "\n" * part[0].count("\n")
    return _OBEYED.sub(_parted, _NOT_UTF8.sub(" ", part[0]))


def _last_in_octal(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\{ord(match[0][-1]) & 0xFF:03o}"


def _parted(match: re.Match[str]) -> str:
    gap = " " if match[0][-1] in ":." else "\\\n"
    return match[0][:-1] + gap + match[0][-1]


def _without_label(match: re.Match[str]) -> str:
    is_directive = match[3] or re.fullmatch(_KEYWORD, match[2])
    return f"{match[1]}- {match[2]}{match[3] or ''}" if is_directive else match[0]


def inert_prose(text: str) -> str:
    return _OBEYED.sub(lambda word: f"{word[0][:-1]} {word[0][-1]}", _NOT_UTF8.sub("?", text))


def shell_word(word: str) -> str:
    """As a RUN line spells it. A percent sign of the application's must be doubled already."""
    quoted = shlex.quote(word)
    gap = "''" if quoted == word else "'\"\"'"
    return _OBEYED.sub(lambda found: found[0][:-1] + gap + found[0][-1], quoted)
