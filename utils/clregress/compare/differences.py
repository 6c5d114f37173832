"""How far apart two lines of clrun's output are. clrun reads the values."""

import re
from dataclasses import dataclass

from clregress.plan.model import Plan, Variable
from clregress.plan.query import element_bytes
from clregress.support.errors import UserError
from clregress.support.layout import Tools

# The specification's limit for most math builtins.
FEW_ULPS = 4

_LINE = re.compile(r"(\w+)\[(\d+)(?:\.\.\d+)?\] = (.*?)(?: \(\S+ ulp\))?")
_MANTISSA_BITS = {"half": 10, "float": 23, "double": 52}
_FILL = 0xA5


@dataclass(frozen=True)
class Number:
    scalar: str
    size: int
    bits: int

    @property
    def is_float(self) -> bool:
        return self.scalar in _MANTISSA_BITS

    @property
    def magnitude(self) -> int:
        return self.bits & ((1 << 8 * self.size - 1) - 1)

    @property
    def rank(self) -> int:
        """Neighbouring floats differ by one."""
        return self.magnitude if self.magnitude == self.bits else -self.magnitude

    @property
    def is_tiny(self) -> bool:
        """Zero or denormal."""
        return self.is_float and self.magnitude >> _MANTISSA_BITS[self.scalar] == 0

    @property
    def is_nan(self) -> bool:
        return self.is_float and self.magnitude > self._infinity

    @property
    def is_special(self) -> bool:
        """An infinity or a NaN."""
        return self.is_float and self.magnitude >= self._infinity

    @property
    def is_landmark(self) -> bool:
        """Zero, one or not finite: the results that the specification prescribes for edge cases."""
        if not self.is_float:
            return False
        one = (self._infinity >> 1) & self._infinity
        return self.is_special or self.magnitude in (0, one)

    @property
    def _infinity(self) -> int:
        return (1 << 8 * self.size - 1) - (1 << _MANTISSA_BITS[self.scalar])

    @property
    def is_fill(self) -> bool:
        return self.bits.to_bytes(self.size, "little") == bytes([_FILL] * self.size)


@dataclass(frozen=True)
class Difference:
    """Between two spellings of one element of a buffer."""

    variable: Variable
    index: int
    pairs: list[tuple[Number, Number]]  # the components whose bits differ, wrong then right

    @property
    def ulps(self) -> int | None:
        """None unless all are floats. A zero of the other sign is no rounding error."""
        if not all(a.is_float and a.rank != b.rank for a, b in self.pairs):
            return None
        return max((abs(a.rank - b.rank) for a, b in self.pairs), default=0)

    @property
    def is_unwritten(self) -> bool:
        is_filled = self.variable.role == "out"
        return is_filled and bool(self.pairs) and all(wrong.is_fill for wrong, _ in self.pairs)


def _numbers(tools: Tools, variable: Variable, text: str) -> list[Number]:
    (data,) = element_bytes(tools, variable, [text], as_bits=True)  # only --bits prints 0x
    return [
        Number(part.scalar, part.size, int.from_bytes(data[part.offset :][: part.size], "little"))
        for part in variable.components
    ]


def compare_lines(tools: Tools, plan: Plan, wrong: str, right: str) -> Difference | None:
    """None unless both lines give values for the same element."""
    first, second = _LINE.fullmatch(wrong), _LINE.fullmatch(right)
    if not first or not second or first.group(1, 2) != second.group(1, 2):
        return None
    variable = next((each for each in plan.variables if each.name == first[1]), None)
    if variable is None or "@" in first[3] + second[3]:  # @ would name a file
        return None
    try:
        pairs = zip(_numbers(tools, variable, first[3]), _numbers(tools, variable, second[3]))
    except UserError:
        return None
    return Difference(variable, int(first[2]), [(a, b) for a, b in pairs if a != b])


def compare_rows(tools: Tools, plan: Plan | None, rows: list[tuple[str, str]]) -> list[Difference]:
    """Nothing unless every row can be compared."""
    differences = []
    for wrong, right in rows:
        if plan is None or (difference := compare_lines(tools, plan, wrong, right)) is None:
            return []
        differences.append(difference)
    return differences


def largest_ulps(differences: list[Difference]) -> int | None:
    distances = [each.ulps for each in differences]
    return None if not distances or None in distances else max(filter(None, distances), default=0)
