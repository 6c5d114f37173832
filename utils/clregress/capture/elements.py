"""Bytes as elements of a type: spelt for a RUN line, and measured for a tolerance."""

import math
import statistics
import struct
import sys
from dataclasses import dataclass
from functools import cache

from clregress.plan.model import Component
from clregress.plan.query import parse_arguments
from clregress.support.layout import Tools

_MOST_LISTED = 16
_SAMPLE = 4096
_FORMATS = dict(
    zip("char uchar short ushort int uint long ulong half float double".split(), "bBhHiIqQefd")
)
# Of each floating type: the relative error that real kernels may differ by, and its least normal.
_ERRORS = {"half": (1e-2, 2**-14), "float": (1e-4, 2**-126), "double": (1e-10, sys.float_info.min)}


def _number(data: bytes, start: int, part: Component) -> float:
    value: float = struct.unpack_from(_FORMATS[part.scalar], data, start + part.offset)[0]
    return value


def _literal(data: bytes, start: int, part: Component) -> str:
    value = _number(data, start, part)
    bits = data[start + part.offset :][: part.size]
    if math.isnan(value):
        return f"bits:0x{bits[::-1].hex()}"
    if part.scalar in ("half", "float") and math.isfinite(value):
        exact = f"{value:.9g}"
        # Six digits are enough only if they are as good as nine.
        return min((f"{value:.6g}", exact), key=lambda text: not _is_near(float(text), value, part))
    return repr(value)


def _is_near(read: float, value: float, part: Component) -> bool:
    try:
        return struct.pack(_FORMATS[part.scalar], read) == struct.pack(_FORMATS[part.scalar], value)
    except OverflowError:
        return False


@dataclass(frozen=True)
class Layout:
    type: str
    size: int
    components: list[Component]

    def listed(self, data: bytes, most: int = _MOST_LISTED) -> str | None:
        """None if the list would be long."""
        count, width = len(data) // self.size, len(self.components)
        first = [_literal(data[: self.size], 0, part) for part in self.components]
        if len(set(first)) == 1 and data == data[: self.size] * count:
            return first[0]
        if count * width > most:
            return None
        starts = range(0, len(data), self.size)
        return ",".join(_literal(data, at, part) for at in starts for part in self.components)

    def has_data_in_padding(self, data: bytes) -> bool:
        used = {part.offset + at for part in self.components for at in range(part.size)}
        return any(data[at :: self.size].strip(b"\0") for at in range(self.size) if at not in used)

    @property
    def _floats(self) -> list[Component]:
        return [part for part in self.components if part.scalar in _ERRORS]

    def _results(self, before: bytes, after: bytes) -> list[float]:
        """A sample of the floats that changed, or else of all, without zeros."""
        parts = self._floats
        stride = self.size * (len(after) // self.size * len(parts) // _SAMPLE | 1)
        places = [(start, part) for start in range(0, len(after), stride) for part in parts]
        pairs = [(_number(before, *place), _number(after, *place)) for place in places]
        changed = [new for old, new in pairs if repr(new) != repr(old)]
        return [each for each in changed or [new for _, new in pairs] if each]

    def is_plausible(self, before: bytes, after: bytes) -> bool:
        """For bytes that may be floats. Pixels of one shade look so too, but at any offset."""

        def is_moderate(shift: int) -> bool:
            results = self._results(*(data[shift:] + data[:shift] for data in (before, after)))
            return sum(2**-40 < abs(each) < 2**40 for each in results) > 0.9 * len(results)

        return len(after) % self.size == 0 and is_moderate(0) and not is_moderate(1)

    def tolerances(self, before: bytes, after: bytes, rtol: float | None) -> tuple[float, float]:
        """Absolute and relative. The first is the second's share of a typical result.

        A median of distinct values, since a sentinel such as FLT_MAX would let all else pass.
        """
        if not self._floats or rtol == 0:
            return 0, 0
        usual, least = max(_ERRORS[part.scalar] for part in self._floats)
        sizes = {abs(each) for each in self._results(before, after) if math.isfinite(each)}
        rtol = rtol or usual
        return max(rtol * statistics.median_low(sizes or [0]), least), rtol


@cache
def layout_of(tools: Tools, spelt: str) -> Layout:
    variable = parse_arguments(tools, ["layout.cl", f"--local-mem=x:{spelt}[1]"]).variables[0]
    return Layout(spelt, variable.element_size, variable.components)
