"""The faults that a test must notice, and running it under one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from clregress.compare.seen import NO_OUTPUT, Seen
from clregress.drivers.driver import Driver
from clregress.plan.model import Plan, Variable
from clregress.plan.query import element_bytes
from clregress.results.kinds import Kind
from clregress.run.runner import Outcome, Settings, run_test
from clregress.run.shell import read_start
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.support.programs import scratch_folder
from clregress.testfile.source import TestFile

_ELEMENTS = re.compile(r"(\w+)\[(\d+)(?:\.\.(\d+))?\] = (.*?)(?:, expected .*)?")


@dataclass(frozen=True)
class Fault:
    description: str  # completes "the test passes when ..."
    step: int
    name: str
    text: str = ""


def _outputs(plan: Plan) -> Iterator[tuple[int, int, Variable]]:
    """The launch's index, the argument's index and the variable of each buffer that is read."""
    for number, launch, output, variable in plan.outputs():
        yield number, [each.variable for each in launch.arguments].index(output.variable), variable


def _corruptions(step: int, plan: Plan) -> Iterator[Fault]:
    for launch, argument, variable in _outputs(plan):
        size, parts = variable.element_size, variable.components
        ends = {(0, 0), (variable.count - 1, len(parts) - 1)}
        for element, part in sorted(ends):
            # A high bit of an integer or of an exponent: beyond every tolerance.
            top_byte = element * size + parts[part].offset + parts[part].size - 1
            what = f"{variable.name}[{element}] is corrupted after launch {launch + 1}"
            yield Fault(what, step, "patch", f"{launch} {argument} {top_byte} xor 40")


def generic_faults(plans: dict[int, Plan]) -> Iterator[Fault]:
    """`plans` holds the pipelines that run clrun, by index."""
    only_builds = not any(plan.launches or plan.host for plan in plans.values())
    for step, plan in plans.items():
        if plan.expect_build_error is not None:
            yield Fault("the build succeeds", step, "pass-build")
        elif plan.launches:
            yield Fault("the launch is skipped", step, "skip-launch")
            yield from _corruptions(step, plan)
        elif only_builds:
            yield Fault("the build fails", step, "fail-build")


def _patches(tools: Tools, plan: Plan, line: str) -> list[str]:
    """Nothing if the line is not about a buffer that is read."""
    match = _ELEMENTS.fullmatch(line)
    patches = []
    for launch, argument, variable in _outputs(plan):
        if not match or variable.name != match[1]:
            continue
        elements = range(int(match[2]), int(match[3] or match[2]) + 1)
        if not elements or elements[-1] >= variable.count:
            raise UserError(f"'Seen: {line}' is outside {match[1]}")
        data = element_bytes(tools, variable, [match[4]], plan.launches[launch].bits)[0].hex()
        offsets = (element * variable.element_size for element in elements)
        patches += [f"{launch} {argument} {offset} set {data}" for offset in offsets]
    return patches


def seen_fault(tools: Tools, test: TestFile, step: int, plan: Plan) -> Fault | None:
    """What the reporter saw, if that was wrong output."""
    lines = Seen.of(test).lines
    description = "the Seen: lines are injected"
    if patches := [patch for line in lines for patch in _patches(tools, plan, line)]:
        return Fault(description, step, "patch", "\n".join(patches))
    if not lines:
        return None
    if "printf" not in test.code:
        raise UserError(f"'Seen: {lines[0]}' is no line that this test can print")
    text = "".join(f"{line}\n" for line in lines if line != NO_OUTPUT)
    return Fault(description, step, "print", text)


def run_under(test: TestFile, driver: Driver, fault: Fault) -> tuple[Outcome, list[str]]:
    """Also gives what the layer logged, which is nothing if the fault did not fire."""
    with scratch_folder() as scratch:
        log = scratch / "fired"
        variables = {
            "OPENCL_LAYERS": str(driver.tools.fault_layer),
            "CLFAULT": fault.name,
            "CLFAULT_TEXT": fault.text,
            "CLFAULT_LOG": str(log),
        }
        outcome = run_test(test, driver, Settings(step_environment={fault.step: variables}))
        return outcome, read_start(log).split()


def why_unnoticed(test: TestFile, driver: Driver, fault: Fault) -> str | None:
    """None if the fault fired and the test failed because of it."""
    outcome, fired = run_under(test, driver, fault)
    if not fired:
        return f"the fault '{fault.description}' did not fire: is the layer built and loaded?"
    if outcome.kind in (Kind.FAIL, Kind.BUILD):
        return None
    if outcome.kind == Kind.PASS:
        return (
            f"it passes when {fault.description} (line {outcome.steps[fault.step].pipeline.line})"
        )
    return f"it ends as {outcome.kind}, not as a failed check, when {fault.description}"
