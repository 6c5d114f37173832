"""Takes a kernel out of the C or C++ string literals in which a host program holds it."""

import re
from pathlib import Path

from clregress.author.paste import KERNEL, pointer, without_entities
from clregress.testfile.kernel_text import bare_code

# Comments and characters are matched so that their quotes are passed over.
_TOKENS = re.compile(
    r"""//[^\n]*|/\*.*?\*/|'(?:[^'\\\n]|\\.)'"""
    r"""|(?:u8)?R"(?P<tag>[^\s()\\]{0,16})\((?P<raw>.*?)\)(?P=tag)\""""
    r"""|(?:u8)?["\u201c\u201d](?P<text>(?:[^"\u201c\u201d\\\n]|\\.)*)["\u201c\u201d]""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|u([0-9a-fA-F]{4})|(.))", re.DOTALL)
_LETTERS = dict(zip("abfnrtv\n", [*"\a\b\f\n\r\t\v", ""]))
# What may stand between two pieces of one text: in an array, or in a sum of strings.
_JOINT = re.compile(r"(?:[\s\\,+]|<<)*")
_NEXT_STATEMENT = re.compile(r"\s*;\s*\w+\s*(?:\+=|<<)\s*")


def _unescaped(text: str) -> str:
    def meaning(match: re.Match[str]) -> str:
        if match[4]:
            return _LETTERS.get(match[4], match[4])
        return chr(int(match[1], 8) if match[1] else int(match[2] or match[3], 16))

    return _ESCAPE.sub(meaning, text).rstrip("\0").encode(errors="replace").decode()


def spelt_kernel(path: Path, source: str) -> str | None:
    """None if the kernel is not in literals. Other strings of the host program are left out."""
    if '"' not in source and "&quot;" in source:
        source = without_entities(source)
    outside = _TOKENS.sub(lambda match: " " * len(match[0]), source)
    if KERNEL.search(outside):
        return None
    texts: list[tuple[str, int]] = []  # each with the place where it ends
    for match in _TOKENS.finditer(source):
        if match["raw"] is None and match["text"] is None:
            continue
        text = _unescaped(match["text"]) if match["raw"] is None else match["raw"]
        if texts:
            gap = outside[texts[-1][1] : match.start()]
            if _JOINT.fullmatch(gap) or _NEXT_STATEMENT.fullmatch(gap):
                text = texts.pop()[0] + text
        texts.append((text, match.end()))
    kernels = [(text, end) for text, end in texts if KERNEL.search(text)]
    for text, end in kernels:
        code = bare_code(text)
        is_whole = "{" in code and code.count("{") == code.count("}")
        if not is_whole and not re.match(r"\s*(?:[;)}]|\Z)", outside[end:]):
            message = "the host program puts something into the kernel here; write it out"
            raise pointer(path, source, end, message)
    return "\n".join(text for text, _ in kernels) if kernels else None
