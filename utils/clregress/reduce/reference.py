"""What a good driver computes for a draft."""

import re
import time
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from clregress.drivers.driver import Driver, cold_caches
from clregress.plan.model import Launch, Variable
from clregress.reduce.conditions import patience
from clregress.reduce.draft import Draft
from clregress.reduce.run_line import RunLine
from clregress.support.programs import capture, scratch_folder

_ELEMENTS = re.compile(r"(\w+)\[(\d+)(?:\.\.(\d+))?\] = \(?(0x[0-9a-fx, ]+)\)?")


def _read_buffer(lines: Iterator[str], variable: Variable) -> bytes | None:
    data = bytearray()
    while len(data) < variable.count * variable.element_size:
        match = _ELEMENTS.fullmatch(next(lines, ""))
        if not match or match[1] != variable.name:
            return None
        element = bytearray(variable.element_size)
        for part, bits in zip(variable.components, match[4].split(",")):
            element[part.offset : part.offset + part.size] = int(bits, 16).to_bytes(
                part.size, "little"
            )
        data += element * (int(match[3] or match[2]) + 1 - int(match[2]))
    return bytes(data)


class Reference:
    """It runs clrun itself, since the runner keeps only the start of a long output."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self._limit: dict[str, str] = {}  # learnt from the first run, which is the largest

    def prints(self, draft: Draft, printed: Collection[int]) -> list[str] | None:
        """None if the run fails."""
        with scratch_folder() as scratch:
            line = RunLine(draft, str(scratch), printed)
            for name, data in {"kernel.cl": draft.code.encode(), **line.files}.items():
                Path(scratch, name).write_bytes(data)
            words = [word for flag in line.flags for word in flag]
            variables = self.driver.environment | cold_caches(scratch) | self._limit
            start = time.monotonic()
            done = capture([*self.driver.clrun, "kernel.cl", *words], variables, cwd=scratch)
        self._limit = self._limit or patience(time.monotonic() - start)
        return done.stdout.splitlines() if done.returncode == 0 else None

    def with_its_values(self, draft: Draft, keeps_inexact: bool) -> Draft | None:
        """None if the run fails, or if the kernel prints text of its own.

        `keeps_inexact` is for values that someone has worked out: a driver's would be less right.
        """
        as_bits = draft.with_each_launch(lambda each: replace(each, bits=True, collapse=True))
        if (printed := self.prints(as_bits, checked := draft.checked)) is None:
            return None
        lines = iter(printed)
        launches: list[Launch] = []
        for launch in draft.launches:
            order = dict.fromkeys(a.variable for a in launch.arguments if a.variable in checked)
            results = {index: _read_buffer(lines, draft.plan.variables[index]) for index in order}
            if None in results.values():
                return None
            outputs = []
            for output in launch.outputs:
                is_inexact = output.values and (launch.ulp or output.atol or output.rtol)
                is_kept = output.call or (keeps_inexact and is_inexact)
                values = output.values if is_kept else results[output.variable]
                outputs.append(replace(output, values=values))
            launches.append(replace(launch, outputs=outputs))
        return None if next(lines, "") else draft.with_launches(launches)
