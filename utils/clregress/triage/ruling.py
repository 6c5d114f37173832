"""The verdicts."""

from enum import Enum


class Verdict(str, Enum):
    """Of several failures, the one that comes first here decides."""

    KERNEL_BUG = "kernel-bug"
    DRIVER_BUG = "driver-bug"
    UNDECIDED = "undecided"
    ALLOWED = "allowed"
    NO_FAILURE = "no-failure"


Ruling = tuple[Verdict, str]


def gravest(rulings: list[Ruling]) -> Ruling:
    return min(rulings, key=lambda ruling: list(Verdict).index(ruling[0]))
