"""Holds what the drivers do against what the header reports."""

from collections.abc import Iterator
from enum import Enum, auto

from clregress.compare.differences import ELEMENT, Difference, Number, Row, numbers_in, read_element
from clregress.compare.seen import NO_OUTPUT, Seen, was_printed
from clregress.compare.tally import tally
from clregress.compare.transcript import by_element, lines_of
from clregress.compare.voters import Member
from clregress.plan.model import Call, Plan
from clregress.results.kinds import Kind
from clregress.testfile.script import Pipeline, pipelines
from clregress.testfile.source import TestFile
from clregress.testfile.traps import PLACEHOLDER
from clregress.triage.excuses import Excuses
from clregress.triage.failure import Failure, right_lines
from clregress.triage.ruling import Verdict
from clregress.triage.trial import Trial


class Likeness(Enum):
    SAME = auto()  # also when nothing is reported
    SIMILAR = auto()  # the driver named has other wrong values in the same buffer
    OTHER = auto()


def reported(test: TestFile) -> Seen:
    seen = Seen.of(test)
    return Seen([line for line in seen.lines if PLACEHOLDER not in line], seen.failures)


def is_named(test: TestFile, member: Member) -> bool:
    named = " ".join(test.field("Driver")).lower()
    family = member.driver.identity.family.partition("-")[0]
    # Mesa alone stands for both of its drivers.
    return (
        family in named or member.lineage in named and not ("rusticl" in named or "clover" in named)
    )


def _may_be_meant(test: TestFile, member: Member) -> bool:
    is_open = all(each.lower() == "unknown" or PLACEHOLDER in each for each in test.field("Driver"))
    return is_open or is_named(test, member)


def _prints(line: str, failure: Failure) -> bool:
    printed = lines_of(failure.step.stdout_file)
    if line == NO_OUTPUT:
        return next(printed, None) is None
    return any(was_printed(line, each) for each in printed)


def likeness(test: TestFile, failure: Failure) -> Likeness:
    seen, step = reported(test), failure.step
    if not seen.lines and not seen.failures:
        return Likeness.SAME
    if seen.lines and step.kind == Kind.FAIL and all(_prints(each, failure) for each in seen.lines):
        return Likeness.SAME
    # One crash looks much like another, so it counts only on a driver that the header names.
    if not _may_be_meant(test, failure.cell.member):
        return Likeness.OTHER
    if not failure.is_wrong_output:
        said = step.stderr + step.oclgrind_log
        if any(kind == step.kind and text in said for kind, text in seen.failures):
            return Likeness.SAME
        return Likeness.OTHER
    wrong = {row[0].partition("[")[0] for group in failure.groups for row in group.rows}
    is_similar = any(line.partition("[")[0] in wrong for line in seen.lines)
    return (
        Likeness.SIMILAR if is_similar and is_named(test, failure.cell.member) else Likeness.OTHER
    )


def _is_within_limits(call: Call, first_lane: int, numbers: list[Number]) -> bool:
    limits = (call.allowed or [])[first_lane:][: len(numbers)]

    def fits(got: Number, low: int, high: int, other: int | None) -> bool:
        lowest, highest = (Number(got.scalar, got.size, bits) for bits in (low, high))
        return got.bits in (low, high, other) or lowest.value < got.value < highest.value

    return bool(limits) and all(fits(got, *each[1:4]) for got, each in zip(numbers, limits))


def _right_values(
    trial: Trial, pipeline: Pipeline, plan: Plan, line: str
) -> Iterator[list[Number]]:
    """Each that the test has for the element of `line`."""
    start = line.partition(" = ")[0] + " = "
    for right in by_element(right_lines(trial, pipeline)):
        if right.startswith(start) and (element := read_element(trial.tools, plan, right)):
            yield element.numbers


def why_allowed(trial: Trial) -> str:
    """Why each value that `Seen:` reports is allowed, if it is. No driver has to print it."""
    test, seen = trial.test, reported(trial.test)
    launching = (each for each in zip(pipelines(test), trial.plans) if each[1] and each[1].launches)
    pipeline, plan = next(launching, (None, None))
    values = [line.partition(", expected ")[0] for line in seen.lines]
    if not pipeline or not plan or seen.failures or not all(map(ELEMENT.fullmatch, values)):
        return ""
    reasons: list[str] = []
    differences: list[tuple[Row, Difference | None]] = []
    for line in by_element(values):
        if (got := read_element(trial.tools, plan, line)) is None:
            return ""
        variable, size = got.variable, got.variable.element_size
        outputs = [output for _, _, output, each in plan.outputs() if each == variable]
        if len(outputs) != 1:  # nothing says after which launch it was seen
            return ""
        if call := outputs[0].call:
            if not _is_within_limits(call, got.index * len(got.numbers), got.numbers):
                return ""
            reasons.append(f"that is within the limit for {call.builtin}")
            continue
        expected = (outputs[0].values or b"")[got.index * size : (got.index + 1) * size]
        checked = _right_values(trial, pipeline, plan, line)
        right = numbers_in(variable, expected) if expected else next(checked, [])
        if not (pairs := [(a, b) for a, b in zip(got.numbers, right) if a != b]):
            return ""
        differences.append(((line, ""), Difference(variable, got.index, pairs)))
    groups = tally(differences)
    may_flush = all(each.text != "denormals" for each in test.conditions("REQUIRES"))
    excuses = Excuses(test, plan, groups, may_flush)
    for group in groups:
        ruling = excuses.by_freedom(group) or excuses.by_rounding(group)
        if ruling is None or ruling[0] != Verdict.ALLOWED:
            return ""
        reasons.append(ruling[1])
    return "; ".join(dict.fromkeys(reasons))
