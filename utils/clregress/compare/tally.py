"""Sorts any number of differences into a few groups, in bounded memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from clregress.compare.differences import FEW_ULPS, Difference, Number, Row
from clregress.plan.model import Variable

ROWS_KEPT = 4


class Sort(Enum):
    RESPELT = auto()  # two spellings of one value of the type
    NAN_BITS = auto()
    FLUSHED = auto()  # zero for a denormal
    UNFLUSHED = auto()  # a denormal for zero
    EDGE = auto()  # the sign of a zero, an infinity or a NaN
    NEAR = auto()  # floats at most FEW_ULPS apart
    FAR = auto()
    INTEGER = auto()
    TEXT = auto()  # lines that are not two values of one element
    UNLISTED = auto()  # misses of --expect whose values could not be had


@dataclass
class Group:
    variable: Variable | None
    sort: Sort
    count: int = 0
    distance: int = 0  # the largest; in ulp for floats
    rows: list[Row] = field(default_factory=list)  # the first few
    scalar: str = ""
    has_landmark: bool = False
    is_unwritten: bool = True
    balance: int = 0  # sums to zero if wrong and right hold the same values in another order


def _sort_of(wrong: Number, right: Number) -> Sort:
    if not wrong.is_float:
        return Sort.INTEGER
    if wrong.is_nan and right.is_nan:
        return Sort.NAN_BITS
    if wrong.rank == right.rank or wrong.is_special or right.is_special:
        return Sort.EDGE
    if wrong.is_tiny and right.is_tiny and wrong.scalar != "double":
        if 0 in (wrong.magnitude, right.magnitude):
            return Sort.FLUSHED if right.magnitude else Sort.UNFLUSHED
    return Sort.NEAR if abs(wrong.rank - right.rank) <= FEW_ULPS else Sort.FAR


def tally(differences: Iterable[tuple[Row, Difference | None]]) -> list[Group]:
    groups: dict[object, Group] = {}

    def add(variable: Variable | None, sort: Sort, scalar: str, row: Row) -> Group:
        key = variable and variable.name, sort, scalar
        group = groups.get(key) or groups.setdefault(key, Group(variable, sort, scalar=scalar))
        group.count += 1
        if len(group.rows) < ROWS_KEPT and row not in group.rows:
            group.rows.append(row)
        return group

    for row, difference in differences:
        if difference is None:
            group = add(None, Sort.TEXT, "", row)
            group.balance += hash(row[0]) - hash(row[1])
            group.is_unwritten = False
            continue
        if not difference.pairs:
            add(difference.variable, Sort.RESPELT, "", row).is_unwritten = False
        for wrong, right in difference.pairs:
            group = add(difference.variable, _sort_of(wrong, right), wrong.scalar, row)
            apart = wrong.rank - right.rank if wrong.is_float else wrong.value - right.value
            group.distance = max(group.distance, abs(int(apart)))
            group.has_landmark |= right.is_landmark
            group.is_unwritten &= difference.variable.role == "out" and wrong.is_fill
            group.balance += hash(str(wrong.bits)) - hash(str(right.bits))
    return list(groups.values())
