"""One way in which a driver fails, with all of its differences from the right output."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from clregress.compare.differences import Difference, Row, compared
from clregress.compare.misses import all_misses, count_misses, listed_misses
from clregress.compare.tally import Group, Sort, tally
from clregress.compare.transcript import MATCH_COUNT, lines_of, unequal_rows
from clregress.plan.model import Plan
from clregress.run.runner import Objector, Step
from clregress.testfile.script import Pipeline
from clregress.triage.compiler_paths import Cell
from clregress.triage.trial import Trial


@dataclass(frozen=True, eq=False)
class Failure:
    cell: Cell
    step: Step
    plan: Plan | None
    groups: list[Group]
    is_recorded: bool = False  # by a capture, on a driver that is not here to be run

    @property
    def is_wrong_output(self) -> bool:
        return self.step.objector == Objector.CHECKER or self.step.ending.kind == "wrong"


def right_lines(trial: Trial, pipeline: Pipeline) -> Iterator[str]:
    if trial.needs_stand_in:
        return lines_of(trial.stand_in_for(pipeline))
    filecheck = pipeline.filecheck
    checks = trial.test.checks(filecheck.check_prefixes) if filecheck else []
    return (" ".join(check.text.split()) for check in checks if check.text)


def misses_in(plan: Plan, saved: list[Path]) -> Iterator[tuple[Row, Difference | None]]:
    """`saved` has the bytes of each of the plan's outputs."""
    for (_, launch, output, variable), file in zip(plan.outputs(), saved):
        if output.values:
            yield from all_misses(launch, output, variable, file)


def _has_all_values(step: Step, plan: Plan) -> bool:
    """The plan has none for a builtin, or for a list of over 16 MiB."""
    compared_buffers = sum(map(bool, map(MATCH_COUNT.fullmatch, lines_of(step.stdout_file))))
    return compared_buffers == sum(bool(output.values) for _, _, output, _ in plan.outputs())


def _missed(trial: Trial, cell: Cell, step: Step, plan: Plan) -> list[Group]:
    listed = list(listed_misses(step))
    unlisted = count_misses(step) - len(listed)
    if unlisted > 0 and _has_all_values(step, plan):
        if groups := tally(misses_in(plan, trial.outputs(cell))):
            return groups
    groups = tally(compared(trial.tools, plan, listed))
    return groups + [Group(None, Sort.UNLISTED, unlisted, is_unwritten=False)] * (unlisted > 0)


def failure_of(trial: Trial, cell: Cell) -> Failure:
    index, step = cell.outcome.failed_index, cell.outcome.failed_step
    assert index is not None and step is not None
    plan, groups = trial.plans[index], []
    if step.checker_log and step.ending.kind in ("ok", "wrong"):
        rows = unequal_rows(lines_of(step.checked_file), right_lines(trial, step.pipeline))
        groups = tally(compared(trial.tools, plan, rows))
    if plan and step.ending.kind == "wrong":
        groups = _missed(trial, cell, step, plan) + groups
    return Failure(cell, step, plan, groups)
