"""Picks from parts.c what a generated program uses."""

import re
from functools import cache
from pathlib import Path

from clregress.support.files import read_text
from clregress.testfile.kernel_text import bare_code

_CONDITIONAL = re.compile(r"^#ifdef WITH_(\w+)\n(.*?)(?:^#else\n(.*?))?^#endif\n", re.M | re.S)


@cache
def _template() -> str:
    return read_text(Path(__file__).with_name("parts.c"))


def names_in(code: str) -> set[str]:
    return set(re.findall(r"[A-Za-z_]\w*", bare_code(code)))


def reserved_names() -> set[str]:
    return names_in(_template())


def parts_for(code: str, traits: set[str]) -> list[str]:
    """In the template's order, in which a part stands before those that use it."""
    text = _CONDITIONAL.sub(lambda m: m[2] if m[1] in traits else m[3] or "", _template())
    _, *pieces = re.split(r"^// part: (\w+)\n", text, flags=re.M)
    used, chosen = names_in(code), []
    for name, part in reversed(list(zip(pieces[::2], pieces[1::2]))):
        if name in used:
            used |= names_in(part)
            chosen.append(part.strip())
    return chosen[::-1]
