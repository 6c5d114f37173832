"""Every element that misses its --expect. clrun lists only the first few of each buffer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from clregress.compare.altered_test import printing_bits
from clregress.compare.differences import Difference, Number, Row, numbers_in
from clregress.compare.transcript import MATCH_COUNT, lines_of
from clregress.drivers.driver import Driver
from clregress.plan.model import Launch, Output, Plan, Variable
from clregress.run.failure_text import MISS
from clregress.run.runner import Settings, Step, run_test
from clregress.testfile.script import pipelines
from clregress.testfile.source import TestFile

_BITS = re.compile(r"0x([0-9a-f]+)")


def listed_misses(step: Step) -> Iterator[Row]:
    for miss in filter(None, map(MISS.fullmatch, lines_of(step.stdout_file))):
        yield miss[1] + miss[2] + (miss[4] or ""), miss[1] + miss[3]


def count_misses(step: Step) -> int:
    counts = filter(None, map(MATCH_COUNT.fullmatch, lines_of(step.stdout_file)))
    return sum(int(each[3]) - int(each[2]) for each in counts)


def save_outputs(
    test: TestFile, index: int, plan: Plan, driver: Driver, settings: Settings
) -> list[Path]:
    """Runs pipeline `index` again, for the bytes of each of `plan.outputs()`, or nothing."""
    clrun = pipelines(test)[index].clrun
    assert clrun is not None
    arguments = {index: printing_bits(clrun.arguments, plan)}
    outcome = run_test(test, driver, replace(settings, step_arguments=arguments, keep_going=True))
    step = outcome.steps[index] if index < len(outcome.steps) else None
    if step is None or step.ending.kind != "ok" or step.stdout_file is None:
        return []
    lines, files = lines_of(step.stdout_file), []
    for number, (_, _, _, variable) in enumerate(plan.outputs()):
        files.append(step.stdout_file.with_suffix(f".{number}.bin"))
        start = f"{variable.name}["
        with files[-1].open("wb") as file:
            for line in islice((each for each in lines if each.startswith(start)), variable.count):
                element = bytearray(variable.element_size)
                for part, bits in zip(variable.components, _BITS.findall(line, len(start))):
                    element[part.offset : part.offset + part.size] = bytes.fromhex(bits)[::-1]
                file.write(element)
            if file.tell() != variable.count * variable.element_size:
                return []
    step.stdout_file.unlink()
    return files


def is_tolerated(
    got: Number, right: Number, launch: Launch, output: Output, has_floats: bool
) -> bool:
    """As by clrun's --expect with values."""
    if got.is_special or right.is_special:
        return got == right or (got.is_nan and right.is_nan)
    if (output.atol is not None or output.rtol is not None) and got.is_float == has_floats:
        if abs(got.value - right.value) <= (output.atol or 0) + (output.rtol or 0) * abs(
            right.value
        ):
            return True
    return got == right or (got.is_float and 0 < abs(got.rank - right.rank) <= (launch.ulp or 0))


def _spelt(variable: Variable, index: int, numbers: list[Number]) -> str:
    values = ", ".join(map(str, numbers))
    return f"{variable.name}[{index}] = {f'({values})' if len(numbers) > 1 else values}"


def all_misses(
    launch: Launch, output: Output, variable: Variable, saved: Path
) -> Iterator[tuple[Row, Difference]]:
    size, width = variable.element_size, len(variable.components)
    expected, ignored = output.values or b"", output.ignore or b""
    has_floats = any(each.is_float for each in numbers_in(variable, b""))
    with saved.open("rb") as file:
        for index in range(variable.count):
            element, wanted = file.read(size), expected[index * size : (index + 1) * size]
            if element == wanted:
                continue
            got, right = numbers_in(variable, element), numbers_in(variable, wanted)
            mask = ignored[index * width : (index + 1) * width] or bytes(width)
            pairs = [
                (a, b)
                for a, b, is_ignored in zip(got, right, mask)
                if not is_ignored and not is_tolerated(a, b, launch, output, has_floats)
            ]
            if pairs:
                row = _spelt(variable, index, got), _spelt(variable, index, right)
                yield row, Difference(variable, index, pairs)
