"""How far apart two lines of clrun's output are. clrun reads the values."""

import re
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from clregress.plan.model import Plan, Variable
from clregress.plan.query import parse_arguments
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.support.programs import scratch_folder

Row = tuple[str, str]  # a wrong line beside the right one

# The specification's limit for most math builtins.
FEW_ULPS = 4

# The name, the first and the last index, and the values.
ELEMENT = re.compile(r"(\w+)\[(\d+)(?:\.\.(\d+))?\] = ([\w.+(), -]*?)(?: \(\S+ ulp\))?")

_BYTES_AT_ONCE = 1 << 16
_FLOAT_FORMATS = {"half": "<e", "float": "<f", "double": "<d"}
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
    def value(self) -> float:
        data = self.bits.to_bytes(self.size, "little")
        if self.is_float:
            return float(struct.unpack(_FLOAT_FORMATS[self.scalar], data)[0])
        return int.from_bytes(data, "little", signed=not self.scalar.startswith("u"))

    def __str__(self) -> str:
        """With enough digits to tell it from its neighbours."""
        digits = {"half": 5, "float": 9, "double": 17}.get(self.scalar)
        return f"{self.value:.{digits}g}" if digits else str(self.value)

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


@dataclass(frozen=True)
class Element:
    variable: Variable
    index: int
    numbers: list[Number]


def numbers_in(variable: Variable, element: bytes) -> list[Number]:
    return [
        Number(
            part.scalar, part.size, int.from_bytes(element[part.offset :][: part.size], "little")
        )
        for part in variable.components
    ]


def _elements(tools: Tools, variable: Variable, texts: list[str]) -> list[bytes]:
    """Nothing if clrun refuses one of them."""
    with scratch_folder() as scratch:
        items = "\n".join(texts).replace("0x", "bits:0x")  # only --bits prints 0x
        (scratch / "items").write_text(items, encoding="utf-8")
        flag = f"--in=v:{variable.type}[{len(texts)}]=@{scratch / 'items'}"
        try:
            data = parse_arguments(tools, ["values.cl", flag]).launches[0].arguments[0].values
        except UserError:
            return []
    size = variable.element_size
    return [data[at : at + size] for at in range(0, len(data), size)] if data else []


def read_element(tools: Tools, plan: Plan, line: str) -> Element | None:
    match = ELEMENT.fullmatch(line)
    variable = next((each for each in plan.variables if match and each.name == match[1]), None)
    if match and variable and (data := _elements(tools, variable, [match[4]])):
        return Element(variable, int(match[2]), numbers_in(variable, data[0]))
    return None


def _compare_batch(tools: Tools, plan: Plan | None, rows: list[Row]) -> list[Difference | None]:
    variables = {each.name: each for each in plan.variables} if plan else {}
    wanted: dict[str, list[tuple[int, int, str, str]]] = {}
    for at, row in enumerate(rows):
        wrong, right = map(ELEMENT.fullmatch, row)
        if wrong and right and wrong.group(1, 2) == right.group(1, 2) and wrong[1] in variables:
            commas = len(variables[wrong[1]].components) - 1
            if wrong[4].count(",") == right[4].count(",") == commas:
                wanted.setdefault(wrong[1], []).append((at, int(wrong[2]), wrong[4], right[4]))
    result: list[Difference | None] = [None] * len(rows)
    for name, found in wanted.items():
        variable = variables[name]
        data = _elements(tools, variable, [text for each in found for text in each[2:]])
        for (at, index, _, _), got, expected in zip(found, data[::2], data[1::2]):
            pairs = zip(numbers_in(variable, got), numbers_in(variable, expected))
            result[at] = Difference(variable, index, [(a, b) for a, b in pairs if a != b])
    return result


def compared(
    tools: Tools, plan: Plan | None, rows: Iterable[Row]
) -> Iterator[tuple[Row, Difference | None]]:
    """None unless both lines of a row give values for the same element."""
    pending = iter(rows)
    largest = max((each.element_size for each in plan.variables), default=1) if plan else 1
    while batch := list(islice(pending, max(1, _BYTES_AT_ONCE // max(16, largest)))):
        yield from zip(batch, _compare_batch(tools, plan, batch))


def compare_lines(tools: Tools, plan: Plan, wrong: str, right: str) -> Difference | None:
    return _compare_batch(tools, plan, [(wrong, right)])[0]


def compare_rows(tools: Tools, plan: Plan | None, rows: list[Row]) -> list[Difference]:
    """Nothing unless every row can be compared."""
    differences = [difference for _, difference in compared(tools, plan, rows) if difference]
    return differences if len(differences) == len(rows) else []


def largest_ulps(differences: list[Difference]) -> int | None:
    distances = [each.ulps for each in differences]
    return None if not distances or None in distances else max(filter(None, distances), default=0)
