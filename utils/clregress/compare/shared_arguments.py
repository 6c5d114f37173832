"""Finds one memory object that is passed for two parameters which must not share it."""

from collections.abc import Iterator
from itertools import permutations

from clregress.compare.kernel_use import kernel_use
from clregress.plan.model import Argument, Plan
from clregress.testfile.source import TestFile


def _overlap(a: Argument, b: Argument) -> bool:
    if (one := a.sub_buffer) and (other := b.sub_buffer):
        return one.first < other.first + other.count and other.first < one.first + one.count
    return True


def _sharing(test: TestFile, plan: Plan) -> Iterator[tuple[str, str, str]]:
    """The object's name and the types of two parameters that the kernel uses, in both orders."""
    for launch in plan.launches:
        if len({each.variable for each in launch.arguments}) == len(launch.arguments):
            continue
        types = kernel_use(test, plan).parameters_of(launch.kernel)
        for (a, first), (b, second) in permutations(zip(launch.arguments, types), 2):
            if a.variable == b.variable and first and second and _overlap(a, b):
                yield plan.variables[a.variable].name, first, second


def image_read_and_written(test: TestFile, plan: Plan) -> str:
    for name, first, second in _sharing(test, plan):
        if "__read_only" in first and "__write_only" in second:
            return (
                f"{test.path.name}: the image '{name}' is both the read_only and the write_only "
                "argument, so what the kernel reads from it is undefined"
            )
    return ""


def shared_buffer_doubts(test: TestFile, plan: Plan) -> list[str]:
    """Only a write makes these undefined, and a parameter that is not const may have none."""
    doubts = []
    for name, first, second in _sharing(test, plan):
        target, star, _ = second.partition("*")
        if star and "const" not in target:
            if "restrict" in first + second:
                doubts.append(f"'{name}' is passed twice, once for a restrict pointer")
            elif "__constant" in first:
                doubts.append(f"'{name}' is passed both as constant and as writable memory")
    return list(dict.fromkeys(doubts))
