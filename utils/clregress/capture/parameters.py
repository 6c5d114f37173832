"""The names and types of a kernel's parameters: from the driver if it tells enough, else clang."""

import re
from dataclasses import dataclass

from clregress.capture.program import ProgramText
from clregress.capture.records import Argument, NotCaptured, Record, printable

_SPACES = {0x119B: "global", 0x119C: "local", 0x119D: "constant", 0x119E: "value"}
_READ_ONLY_IMAGE, _CONST = 0x11A0, 1
_BUILTIN = re.compile(r"(?:u?(?:char|short|int|long)|half|float|double)(?:2|3|4|8|16)?")


@dataclass(frozen=True)
class Parameter:
    name: str
    space: str  # global, constant, local, image, sampler or value
    type: str | None  # as clrun spells it; None if only its bytes are known
    is_read_only: bool


def parameters_of(record: Record, program: ProgramText) -> list[Parameter]:
    told = list(map(_from_driver, record.arguments))
    if not all(each and (each.type or each.space in ("image", "sampler")) for each in told):
        read = program.parameters(printable(record.kernel))
        for at, each in enumerate(read if len(read) == len(told) else []):
            kind = f"{{{each.type}}}" if each.type and each.type.endswith("]") else each.type
            known = told[at] or Parameter(each.name, each.space, None, not each.is_written)
            told[at] = Parameter(known.name, known.space, known.type or kind, known.is_read_only)
    if None in told:
        raise NotCaptured("neither the driver nor clang tells its parameters' types")
    names = [each.name for each in told if each]
    is_usable = len(set(names)) == len(names) and all(re.fullmatch(r"\w+", n, re.A) for n in names)
    return [
        each if is_usable else Parameter(f"argument{at}", each.space, each.type, each.is_read_only)
        for at, each in enumerate(told, 1)
        if each
    ]


def _from_driver(argument: Argument) -> Parameter | None:
    name, spelt = printable(argument.name), printable(argument.type).rstrip("* ")
    if not spelt or argument.space not in _SPACES:
        return None
    if argument.memory and argument.memory.image:
        return Parameter(name, "image", None, argument.access == _READ_ONLY_IMAGE)
    if argument.sampler and not _BUILTIN.fullmatch(spelt):
        return Parameter(name, "sampler", None, True)
    space = _SPACES[argument.space]
    is_const = space == "constant" or bool(argument.qualifiers & _CONST)
    return Parameter(name, space, spelt if _BUILTIN.fullmatch(spelt) else None, is_const)
