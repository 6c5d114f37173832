"""Finds the first launch of a capture that really differs, and triages only that one."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from clregress.compare import spec_freedoms
from clregress.compare.consensus import refuse_if_broken
from clregress.compare.voters import Member, lineages, names
from clregress.support.layout import Tools, find_tests, name_of
from clregress.support.programs import in_parallel, scratch_folder
from clregress.testfile.source import TestFile
from clregress.triage.compiler_paths import Cell
from clregress.triage.court import Court
from clregress.triage.failure import Failure
from clregress.triage.ruling import Ruling, Verdict, gravest
from clregress.triage.trial import Trial
from clregress.triage.verdict import Triage, triage


@dataclass(frozen=True)
class _Screened:
    has_run: bool
    differs: bool = False
    excuse: Ruling | None = None


def screeners(panel: list[Member], are_named: bool) -> list[Member]:
    """Those named; else each family's newest, without Oclgrind, which is slow on real data."""
    if are_named:
        return panel
    newest = list({member.driver.identity.order[:3]: member for member in panel}.values())
    quick = [member for member in newest if member.lineage != "oclgrind"]
    return quick if len(lineages(quick)) >= 2 else newest


def _unsteadiness(trial: Trial, failure: Failure) -> Ruling | None:
    if not failure.is_wrong_output or failure.plan is None:
        return None
    again = trial.run(failure.cell.member)
    varies = again.symptom != failure.cell.symptom
    if again.passed or (varies and spec_freedoms.order_matters(trial.test, failure.plan)):
        return Verdict.UNDECIDED, "its result changes from run to run"
    return None


def _excuse(trial: Trial, cells: list[Cell]) -> Ruling | None:
    """For every driver that differs."""
    court, rulings = Court(trial, cells), []
    for failure in court.failures:
        if not (ruling := court.plea(failure).ruling or _unsteadiness(trial, failure)):
            return None
        rulings.append((ruling[0], f"{failure.cell.member.name}: {ruling[1]}"))
    return gravest(rulings)


def _screen(path: Path, panel: list[Member], tools: Tools) -> _Screened:
    with scratch_folder() as scratch:
        trial = Trial(TestFile.read(path), tools, scratch)
        cells = trial.open(panel)
        if not any(cell.passed or cell.failed for cell in cells):
            refuse_if_broken(trial.test, [cell.outcome for cell in cells])
            return _Screened(has_run=False)
        if not any(cell.failed for cell in cells):
            return _Screened(has_run=all(cell.passed for cell in cells))
        return _Screened(True, True, _excuse(trial, cells))


def triage_folder(
    folder: Path, panel: list[Member], are_named: bool, tools: Tools, say: Callable[[str], None]
) -> Triage:
    """`say` gets the lines that come before the evidence, as soon as they are known."""
    paths, screening = find_tests([folder]), screeners(panel, are_named)
    say(f"Screening {len(paths)} tests on {names(screening)}.")
    excused: dict[Verdict, list[Path]] = {}
    skipped = 0
    for path, found in zip(paths, in_parallel(lambda p: _screen(p, screening, tools), paths)):
        name = name_of(path, folder.absolute())
        skipped += not found.has_run
        if not found.differs:
            continue
        if (ruling := found.excuse) is None:
            result = triage(TestFile.read(path), panel, tools)
            if result.verdict not in (Verdict.ALLOWED, Verdict.NO_FAILURE):
                heading = f"{name} is the first that really differs."
                return Triage(result.verdict, [heading, *result.evidence])
            is_allowed = result.verdict == Verdict.ALLOWED
            ruling = (
                (result.verdict, "on every path")
                if is_allowed
                else (Verdict.UNDECIDED, "it differed only once")
            )
        excused.setdefault(ruling[0], []).append(path)
        say(f"{name}: {ruling[0].value}: {ruling[1]}")
    evidence = [f"{skipped} of {len(paths)} did not run on every driver."] if skipped else []
    if doubtful := excused.get(Verdict.UNDECIDED):
        result = triage(TestFile.read(doubtful[0]), panel, tools)
        name = name_of(doubtful[0], folder.absolute())
        heading = f"None clearly differs; {name} is the first that may."
        is_clear = result.verdict in (Verdict.KERNEL_BUG, Verdict.DRIVER_BUG)
        verdict = result.verdict if is_clear else Verdict.UNDECIDED
        return Triage(verdict, [*evidence, heading, *result.evidence])
    if skipped == len(paths):
        return Triage(Verdict.UNDECIDED, evidence)
    verdict = Verdict.ALLOWED if excused else Verdict.NO_FAILURE
    return Triage(verdict, [*evidence, "None really differs."])
