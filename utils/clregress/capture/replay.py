"""Runs a new test on the driver that it came from, to find what does not come out the same."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from clregress.capture.launch import Buffer, Launch
from clregress.capture.records import Device, NotCaptured
from clregress.drivers.driver import Driver, open_driver
from clregress.results.kinds import Kind
from clregress.run.runner import Outcome, Settings, run_test
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.support.programs import capture
from clregress.testfile.script import pipelines
from clregress.testfile.source import TestFile

# glibc fills fresh memory by this. CPU drivers take local and private memory from there.
_FILLS = ("85", "170", "1", "254")
_ATOMIC = re.compile(r"\batom(?:ic)?_\w+\s*\(")

# The test with its launch that many times, and whether it prints bits in place of comparing.
MakeTest = Callable[[int, bool], TestFile]


@dataclass
class Drivers:
    tools: Tools
    environment: Mapping[str, str]
    _found: dict[Device, Driver | None] = field(default_factory=dict)

    def find(self, device: Device) -> Driver | None:
        if device not in self._found:
            self._found[device] = self._search(device)
        return self._found[device]

    def _search(self, device: Device) -> Driver | None:
        pairs = (os.fsdecode(each).partition("=") for each in device.variables.split(b"\0") if each)
        variables = {k: v for k, v in self.environment.items() if not k.startswith("CLRUN_")}
        variables |= {name: value for name, _, value in pairs}
        if timeout := self.environment.get("CLRUN_TIMEOUT"):
            variables["CLRUN_TIMEOUT"] = timeout
        listed = capture([self.tools.clrun, "--list-devices"], variables).stdout
        for index in re.findall(r"^\d+:\d+", listed, re.MULTILINE):
            try:
                driver = open_driver(self.tools, variables | {"CLRUN_DEVICE": index})
            except UserError:
                continue
            found = driver.device
            if f"{found.platform} / {found.device} / {found.driver_version}" == str(device):
                return driver
        return None


def settle(launch: Launch, make_test: MakeTest, driver: Driver, replays: int) -> str:
    """Takes what varies out of the launch's comparison. Returns why the test fails even so."""
    outcome = _run(make_test(replays, False), driver)
    step = outcome.failed_step
    if step and step.ending.cause == "mismatch":
        _find_varying(launch, make_test, driver, replays)
        outcome = _run(make_test(replays, False), driver)
        step = outcome.failed_step
    if step and step.ending.cause == "mismatch":
        for buffer in launch.compared:
            if buffer.ignored or f"\n{buffer.name}[" in step.stdout:
                _give_up(launch, buffer)
        outcome = _run(make_test(1, False), driver)
    if outcome.kind == Kind.BROKEN:
        raise NotCaptured(f"clrun does not take its test: {outcome.reason}")
    return "" if outcome.kind == Kind.PASS else f"{outcome.kind.value}: {outcome.reason}"


def _run(test: TestFile, driver: Driver) -> Outcome:
    return run_test(test, driver, Settings(environment={"MALLOC_PERTURB_": _FILLS[0]}))


def _give_up(launch: Launch, buffer: Buffer) -> None:
    buffer.after = None
    launch.unsteady.append(buffer.name)


def _find_varying(launch: Launch, make_test: MakeTest, driver: Driver, replays: int) -> None:
    """Places that are the same in each run and differ each time are undefined. Else it is a race."""
    test = make_test(replays, True)
    runs = [_printed(test, driver, fill) for fill in _FILLS[:2]]
    for buffer in launch.compared:
        masks = [_differing(buffer, bits) for run in runs for bits in _contents(buffer, run)]
        union = bytes(map(max, zip(*masks)))
        if not any(union):
            continue
        if _ATOMIC.search(test.code) or all(union) or not _keeps_its_place(masks, union):
            _give_up(launch, buffer)
        else:
            buffer.ignored = union


def _keeps_its_place(masks: list[bytes], union: bytes) -> bool:
    """Garbage may be right by chance, so a few places may be missing from a run."""
    return all(not any(mask) or sum(mask) >= 0.9 * sum(union) for mask in masks)


def _printed(test: TestFile, driver: Driver, fill: str) -> str:
    """All of it, which the runner would not keep."""
    command = pipelines(test)[0].commands[0].substituted(test.path, Path("%t"))
    variables = driver.environment | {"MALLOC_PERTURB_": fill}
    return capture([*driver.clrun, *command.arguments], variables).stdout


def _contents(buffer: Buffer, printed: str) -> list[list[int]]:
    """The bits of each component, after each launch."""
    lines = re.findall(rf"^{buffer.name}\[\d+\] = (.*)", printed, re.MULTILINE)
    numbers = [int(word, 16) for word in re.findall(r"\w+", " ".join(lines))]
    size = buffer.count * len(buffer.layout.components)
    return [numbers[at : at + size] for at in range(0, len(numbers) - size + 1, size)]


def _differing(buffer: Buffer, bits: list[int]) -> bytes:
    data = buffer.content(buffer.after or buffer.before)
    recorded = (
        int.from_bytes(data[start + part.offset : start + part.offset + part.size], "little")
        for start in range(0, len(data), buffer.layout.size)
        for part in buffer.layout.components
    )
    return bytes(one != other for one, other in zip(recorded, bits))
