"""Bytes as the VALUES of a clrun flag."""

import math
import struct
from itertools import groupby

from clregress.plan.model import Component, Variable

MOST_LISTED = 128
_FLOATS = {"half": "<e", "float": "<f", "double": "<d"}
_QUIET_NANS = {"half": 0x7E00, "float": 0x7FC00000, "double": 0x7FF8 << 48}


def is_floating(variable: Variable) -> bool:
    return any(part.scalar in _FLOATS for part in variable.components)


def _float(scalar: str, data: bytes, tells_nans_apart: bool) -> str:
    form, bits = _FLOATS[scalar], int.from_bytes(data, "little")
    (value,) = struct.unpack(form, data)
    if math.isnan(value):
        return f"bits:{bits:#x}" if tells_nans_apart and bits != _QUIET_NANS[scalar] else "nan"
    for digits in range(17):
        short = float(f"{value:.{digits}e}")
        try:
            if struct.pack(form, short) == data:
                break
        except OverflowError:  # rounded up, past the largest value
            continue
    return "-0.0" if repr(short) == "-0.0" else repr(short).removesuffix(".0")


def _number(part: Component, element: bytes, tells_nans_apart: bool) -> str:
    data = element[part.offset : part.offset + part.size]
    if part.scalar in _FLOATS:
        return _float(part.scalar, data, tells_nans_apart)
    return str(int.from_bytes(data, "little", signed=not part.scalar.startswith("u")))


def _with_ranges(numbers: list[str]) -> list[str]:
    def start(pair: tuple[int, str]) -> int | str:
        return int(pair[1]) - pair[0] if pair[1].isdecimal() else f"alone {pair[0]}"

    items = []
    for _, group in groupby(enumerate(numbers), start):
        run = [number for _, number in group]
        items += [f"{run[0]}..{run[-1]}"] if len(run) > 3 else run
    return items


def spelt(variable: Variable, data: bytes, tells_nans_apart: bool = True) -> str | None:
    """None if the list would be too long to read."""
    size, lanes = variable.element_size, variable.components
    if data == data[:size] * variable.count:
        if len(numbers := {_number(part, data[:size], tells_nans_apart) for part in lanes}) == 1:
            return numbers.pop()
    if variable.count * len(lanes) > 32 * MOST_LISTED:
        return None
    elements = (data[at : at + size] for at in range(0, len(data), size))
    items = _with_ranges([_number(p, each, tells_nans_apart) for each in elements for p in lanes])
    return ",".join(items) if len(items) <= MOST_LISTED else None
