"""Is it the driver or the kernel? Weighs the rulings on all failures, and words the evidence."""

from dataclasses import dataclass
from textwrap import indent

from clregress.compare.consensus import reason_with_error, refuse_if_broken
from clregress.compare.tally import ROWS_KEPT, Sort
from clregress.compare.voters import Member, lineages, names
from clregress.results.kinds import Kind
from clregress.run.failure_text import wrong_beside_right
from clregress.support.layout import Tools
from clregress.support.programs import in_parallel, scratch_folder
from clregress.testfile.kernel_text import kernel_code
from clregress.testfile.source import TestFile
from clregress.triage import known_bugs
from clregress.triage.captured import outvote, with_oclgrind
from clregress.triage.compiler_paths import AS_WRITTEN, Cell, history, run_matrix, table
from clregress.triage.court import Court, Plea
from clregress.triage.failure import Failure
from clregress.triage.reported import Likeness, is_named, likeness, reported, why_allowed
from clregress.triage.ruling import Ruling, Verdict, gravest
from clregress.triage.sighting import Sighting
from clregress.triage.trial import Trial

_LONGEST_ROW = 300


@dataclass(frozen=True)
class Triage:
    verdict: Verdict
    evidence: list[str]


@dataclass(frozen=True)
class _Case:
    failure: Failure
    plea: Plea
    ruling: Ruling
    likeness: Likeness

    @property
    def is_reported(self) -> bool:
        """A harmless difference is no answer to a report of other values."""
        is_similar = self.likeness == Likeness.SIMILAR and self.ruling[0] != Verdict.ALLOWED
        return self.likeness == Likeness.SAME or is_similar


def triage(test: TestFile, panel: list[Member], tools: Tools) -> Triage:
    with scratch_folder() as folder:
        trial = Trial(test, tools, folder)
        is_short = test.field("Captured") and len(lineages(panel)) < 3
        cells = trial.open(with_oclgrind(panel, tools) if is_short else panel)
        recorded = None
        if outvoted := outvote(trial, cells):
            trial, cells, recorded = outvoted.trial, outvoted.cells, outvoted.recorded
        if kernel_code(test.text).strip():  # the paths are the compiler's
            cells = run_matrix(cells, trial.run)
        if not any(cell.passed or cell.failed for cell in cells):
            refuse_if_broken(test, [cell.outcome for cell in cells])
        result = _decide(Court(trial, cells, recorded))
    return Triage(result.verdict, [*trial.notes, *table(cells), "", *result.evidence])


def _decide(court: Court) -> Triage:
    if court.inspection.findings:
        return Triage(Verdict.KERNEL_BUG, [court.inspection.findings])

    def hear(failure: Failure) -> _Case:
        plea = court.plea(failure)
        return _Case(failure, plea, court.rule(failure, plea), likeness(court.test, failure))

    cases = list(in_parallel(hear, court.failures))
    verdict, remarks = _weigh(court, cases)
    paragraphs: dict[str, list[Member]] = {}
    guilty: list[Cell] = []
    for case in cases:
        cell = case.failure.cell
        paragraphs.setdefault(_paragraph(court, case), []).append(cell.member)
        if case.is_reported and case.ruling[0] == verdict == Verdict.DRIVER_BUG:
            guilty += court.showing.get((cell.member, cell.symptom), [])
    evidence = _checks_made(court)
    evidence += [f"{names(who)}:\n{indent(text, '  ')}" for text, who in paragraphs.items()]
    evidence += history(court.cells, guilty)
    if verdict != Verdict.KERNEL_BUG:
        evidence += known_bugs.describe(court.test, _sightings(court, cases))
    return Triage(verdict, evidence + remarks)


def _weigh(court: Court, cases: list[_Case]) -> tuple[Verdict, list[str]]:
    if any(case.ruling[0] == Verdict.KERNEL_BUG for case in cases):
        return Verdict.KERNEL_BUG, []
    harmless = why_allowed(court.trial)
    remarks = [f"What Seen: reports is allowed: {harmless}."] if harmless else []
    if rulings := [case.ruling for case in cases if case.is_reported]:
        return gravest(rulings)[0], remarks
    if harmless:
        return Verdict.ALLOWED, remarks
    if cases:
        return Verdict.UNDECIDED, ["No driver here does what Seen: reports."]
    plain = [cell for cell in court.cells if cell.path == AS_WRITTEN]
    ran = [cell for cell in plain if cell.passed]
    if len(ran) < len(plain):
        remarks.append(f"{len(ran)} of {len(plain)} drivers ran it.")
    named = [cell for cell in plain if is_named(court.test, cell.member)]
    if named and not any(cell.passed for cell in named):
        return Verdict.UNDECIDED, [*remarks, "The driver that the header names did not."]
    return Verdict.NO_FAILURE if ran else Verdict.UNDECIDED, remarks


def _checks_made(court: Court) -> list[str]:
    lines = []
    if why := court.inspection.why_unchecked:
        lines.append(f"The kernel is not fully checked: {why}")
    elif "kernel" in kernel_code(court.test.text):
        lines.append(
            "Oclgrind finds no race, overrun, uninitialised value or overflow in the kernel."
        )
    if not why and any(plan and plan.host for plan in court.trial.plans):
        lines.append("The sanitizers find nothing in the host part.")
    for cell in court.cells:
        if cell.path == AS_WRITTEN and not cell.passed and not cell.failed:
            lines.append(f"{cell.member.name} did not run it: {cell.outcome.reason}")
    return lines


def _paragraph(court: Court, case: _Case) -> str:
    step, groups = case.failure.step, case.plea.groups
    rows = list(dict.fromkeys(row for group in groups for row in group.rows))
    if any(each.sort == Sort.TEXT for each in groups) and not court.trial.needs_stand_in:
        rows = wrong_beside_right(court.test, step) or rows  # it knows a stray line for one
    lines = [
        "   should be   ".join(side[:_LONGEST_ROW] or "(nothing)" for side in row)
        for row in rows[:ROWS_KEPT]
    ]
    lines = [*(lines or [reason_with_error(step)]), f"{case.ruling[0].value}: {case.ruling[1]}"]
    seen = reported(court.test)
    if not case.is_reported and (seen.lines or seen.failures):
        lines.append("This is not the failure that Seen: reports.")
    return "\n".join(lines)


def _sightings(court: Court, cases: list[_Case]) -> list[Sighting]:
    """One for each driver. A difference that is allowed counts as a pass."""
    found = {}
    for cell in (each for each in court.cells if each.path == AS_WRITTEN):
        kind = Kind.PASS if cell.failed else cell.kind
        found[cell.member] = Sighting(cell.member.driver.identity, kind, "", "")
    for case in reversed([each for each in cases if each.ruling[0] != Verdict.ALLOWED]):
        cell = case.failure.cell
        found[cell.member] = Sighting.of(cell.member.driver.identity, cell.outcome)
    return list(found.values())
