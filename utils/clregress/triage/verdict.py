"""Is it the driver or the kernel? Blames a driver only when nothing else explains a failure."""

import re
from dataclasses import dataclass
from enum import Enum
from textwrap import indent

from clregress.compare import spec_freedoms
from clregress.compare.altered_test import expecting, lacks_checks, runnable, with_failing_checks
from clregress.compare.consensus import SOURCE_ERROR, poll, reason_with_error, refuse_if_broken
from clregress.compare.differences import FEW_ULPS, Difference, compare_rows, largest_ulps
from clregress.compare.kernel_faults import examine
from clregress.compare.voters import Member, find_oclgrind, lineages, names
from clregress.plan.model import Plan
from clregress.plan.query import plan_of
from clregress.results.kinds import Kind
from clregress.run.failure_text import wrong_beside_right
from clregress.run.runner import Objector, Step, run_test
from clregress.support.layout import Tools
from clregress.support.programs import in_parallel
from clregress.testfile.inferred_features import inferred_features
from clregress.testfile.source import TestFile
from clregress.triage.compiler_paths import AS_WRITTEN, PATHS, Cell, history, run_matrix, table

_ROWS_SHOWN = 4
# The loosest limit that the specification sets: that of the half_ builtins.
_LOOSEST_ULPS = 8192
_DEVICE_LIMITS = (
    r"CL_(?:INVALID_WORK_(?:GROUP|ITEM)_SIZE|OUT_OF_\w+|MEM_OBJECT_ALLOCATION_FAILURE"
    r"|IMAGE_FORMAT_NOT_SUPPORTED|INVALID_(?:IMAGE|BUFFER)_SIZE|MISALIGNED_SUB_BUFFER_OFFSET"
    r"|INVALID_(?:BUILD|COMPILER|LINKER)_OPTIONS)"
)


class Verdict(str, Enum):
    """Of several failures, the one that comes first here decides."""

    KERNEL_BUG = "kernel-bug"
    DRIVER_BUG = "driver-bug"
    UNDECIDED = "undecided"
    ALLOWED = "allowed"
    NO_FAILURE = "no-failure"


Ruling = tuple[Verdict, str]


@dataclass(frozen=True)
class Triage:
    verdict: Verdict
    evidence: list[str]


@dataclass(frozen=True)
class _Failure:
    cell: Cell
    step: Step
    plan: Plan | None
    rows: list[tuple[str, str]]  # wrong beside right


def triage(test: TestFile, panel: list[Member], tools: Tools) -> Triage:
    notes = []
    if lacks_checks(test):
        camps = poll(test, panel).camps
        test = with_failing_checks(test)
        if camps and all(camps[0].lines):
            test = expecting(test, camps[0].outputs)
            notes = [
                f"There are no CHECK lines; the output of {names(camps[0].members)} stands in."
            ]
    with runnable(test) as draft, runnable(_without_contraction(test)) as unfused:
        cells = run_matrix(draft, panel)
        if not any(cell.passed or cell.failed for cell in cells):
            refuse_if_broken(test, [cell.outcome for cell in cells])
        result = _Court(test, draft, unfused, cells, tools).decide()
    return Triage(result.verdict, [*notes, *table(cells), "", *result.evidence])


class _Court:
    def __init__(
        self, test: TestFile, draft: TestFile, unfused: TestFile, cells: list[Cell], tools: Tools
    ) -> None:
        self.test = test
        self.draft = draft
        self.unfused = unfused
        self.cells = cells
        self.tools = tools
        self.passing = [cell.member for cell in cells if cell.passed]
        self.failed = [cell for cell in cells if cell.failed]
        panel = [cell.member for cell in cells]
        self.inspection = examine(
            test, find_oclgrind(panel, tools), [each.driver for each in self.passing]
        )

    def decide(self) -> Triage:
        if self.inspection.findings:
            return Triage(Verdict.KERNEL_BUG, [self.inspection.findings])
        why_unchecked = self.inspection.why_unchecked
        evidence = [
            f"The kernel is not fully checked: {why_unchecked}"
            if why_unchecked
            else "Oclgrind finds no race, overrun, uninitialised value or overflow in the kernel."
        ]
        for cell in self.cells:
            if cell.path == AS_WRITTEN and not cell.passed and not cell.failed:
                evidence.append(f"{cell.member.name} did not run it: {cell.outcome.reason}")
        if not self.failed:
            return Triage(Verdict.NO_FAILURE if self.passing else Verdict.UNDECIDED, evidence)

        # One ruling for each driver and symptom, however many paths show it.
        groups: dict[object, list[Cell]] = {}
        for cell in self.failed:
            groups.setdefault((cell.member, cell.symptom), []).append(cell)
        failures = [self.failure(cells[0]) for cells in groups.values()]
        rulings = list(in_parallel(self.rule, failures))
        verdict = min((each for each, _ in rulings), key=list(Verdict).index)
        paragraphs: dict[str, list[Member]] = {}
        guilty = []
        for cells, failure, (ruled, why) in zip(groups.values(), failures, rulings):
            text = "\n".join([*self.shown(failure), f"{ruled.value}: {why}"])
            paragraphs.setdefault(text, []).append(failure.cell.member)
            guilty += cells if ruled == verdict == Verdict.DRIVER_BUG else []
        evidence += [f"{names(who)}:\n{indent(text, '  ')}" for text, who in paragraphs.items()]
        return Triage(verdict, evidence + history(self.cells, guilty))

    def failure(self, cell: Cell) -> _Failure:
        step = cell.outcome.failed_step
        assert step is not None
        plan = plan_of(self.tools, self.draft, step.pipeline)
        return _Failure(cell, step, plan, wrong_beside_right(self.draft, step))

    def shown(self, failure: _Failure) -> list[str]:
        rows = [f"{a or '(nothing)'}   should be   {b or '(nothing)'}" for a, b in failure.rows]
        return rows[:_ROWS_SHOWN] or [reason_with_error(failure.step)]

    def alike(self, cell: Cell) -> list[Member]:
        return [other.member for other in self.failed if other.symptom == cell.symptom]

    def rule(self, failure: _Failure) -> Ruling:
        cell, step = failure.cell, failure.step
        options = failure.plan.options if failure.plan else ""
        needed = inferred_features(self.test.text, options)
        if lacking := [name for name in needed if name not in cell.member.driver.features]:
            return Verdict.ALLOWED, f"the device lacks {lacking[0]}; add it to REQUIRES"
        is_wrong_output = step.only_filecheck_failed or step.ending.kind == "wrong"
        ruling = self.rule_on_output(failure) if is_wrong_output else self.rule_on_error(failure)
        return ruling or self.blame(failure)

    def rule_on_error(self, failure: _Failure) -> Ruling | None:
        cell, step = failure.cell, failure.step
        if step.kind == Kind.BUILD and SOURCE_ERROR.search(step.stderr):
            if not self.passing and len(lineages(self.alike(cell))) >= 2:
                return Verdict.KERNEL_BUG, "no driver compiles it"
            return Verdict.UNDECIDED, "the compiler refuses the source; see whether it is legal"
        if re.fullmatch(_DEVICE_LIMITS, step.ending.error):
            return Verdict.UNDECIDED, f"{step.ending.error} may be a limit of the device"
        if step.objector == Objector.OCLGRIND:
            return Verdict.UNDECIDED, "Oclgrind cannot run every legal kernel"
        if step.kind == Kind.BUILD or (step.kind != Kind.FAIL and step.ending.phase == "compiling"):
            return None
        if step.kind == Kind.TIMEOUT and cell.member.lineage == "oclgrind":
            return Verdict.UNDECIDED, "Oclgrind may only be slow"
        if len(lineages(self.alike(cell))) >= 2:
            return Verdict.UNDECIDED, "independent drivers fail in this same way"
        return self.doubt(failure)

    def rule_on_output(self, failure: _Failure) -> Ruling | None:
        cell, plan = failure.cell, failure.plan
        if plan is None:
            return Verdict.UNDECIDED, "the check that fails is not on clrun's own RUN line"
        differences = compare_rows(self.tools, plan, failure.rows)
        if ruling := self.explained(failure, plan, differences):
            return ruling
        ulps = largest_ulps(differences)
        distance = f"off by {ulps} ulp in the {len(differences)} compared"
        inexact = spec_freedoms.inexact_operations(self.test, plan)
        limits = _limits(plan, differences)
        if inexact and "specification" not in limits:
            if ulps is not None and ulps <= FEW_ULPS:
                is_edge = any(right.is_landmark for each in differences for _, right in each.pairs)
                if is_edge and spec_freedoms.inexact_builtins(self.test):
                    why = "but the specification may prescribe this very result; --expect knows"
                    return Verdict.UNDECIDED, f"{distance}, {why}"
                return Verdict.ALLOWED, f"{distance}, and {inexact[0]}; use --expect"
            if "author" not in limits or ulps is None or ulps <= _LOOSEST_ULPS:
                return Verdict.UNDECIDED, f"{inexact[0]}; --expect applies its limits"
        is_unanimous = all(other.symptom == cell.symptom for other in self.failed)
        if not self.passing and is_unanimous and len(lineages(self.alike(cell))) >= 2:
            if ulps is not None and ulps <= FEW_ULPS and not limits:
                return Verdict.ALLOWED, f"{distance} on every driver: that is rounding"
            if differences and all(each.is_unwritten for each in differences):
                return Verdict.KERNEL_BUG, "that is clrun's fill: the kernel never writes it"
            if "specification" not in limits:
                return Verdict.KERNEL_BUG, "all drivers agree, so the kernel or the check is wrong"
        if len(lineages(self.alike(cell))) >= 2 and "specification" not in limits:
            return Verdict.UNDECIDED, "independent drivers print this same output"
        return self.doubt(failure)

    def explained(
        self, failure: _Failure, plan: Plan, differences: list[Difference]
    ) -> Ruling | None:
        """By a freedom of the specification that fits this very difference."""
        pairs = [pair for each in differences for pair in each.pairs]
        if differences and not pairs and any(map(_has_floats, differences)):
            return Verdict.ALLOWED, "that is the expected value, rounded to the buffer's type"
        if pairs and all(a.is_nan and b.is_nan for a, b in pairs):
            return Verdict.ALLOWED, "the bits of a NaN are the driver's choice"
        is_tie = any(a.is_float and a.rank == b.rank for a, b in pairs)
        is_special = any(a.is_special or b.is_special for a, b in pairs)
        if (is_tie or is_special) and spec_freedoms.picks_extremes(self.test):
            if "specification" not in _limits(plan, differences):
                return Verdict.UNDECIDED, "min and max have latitude with zeros, infinities and NaN"
        keeps_denormals = "denormals" in failure.cell.member.driver.features
        flushed = all(a.magnitude == 0 < b.magnitude and b.is_tiny for a, b in pairs)
        if pairs and flushed and pairs[0][0].scalar != "double" and not keeps_denormals:
            return Verdict.ALLOWED, "the device flushes denormals; add denormals to REQUIRES"
        wrong, right = ([row[side] for row in failure.rows if row[side]] for side in (0, 1))
        if wrong and sorted(wrong) == sorted(right):
            if spec_freedoms.prints_in_any_order(self.test, plan):
                return Verdict.ALLOWED, "work-items may print in any order; pipe through sort"
        if pairs and sorted(a.bits for a, _ in pairs) == sorted(b.bits for _, b in pairs):
            if spec_freedoms.order_matters(self.test, plan):
                return Verdict.ALLOWED, "the same values, and atomics may run in any order"
        if spec_freedoms.may_contract(self.test):
            return self.rule_on_contraction(failure.cell, largest_ulps(differences))
        return None

    def rule_on_contraction(self, cell: Cell, ulps: int | None) -> Ruling | None:
        def unfused(each: Cell) -> Cell:
            outcome = run_test(self.unfused, each.member.driver, PATHS[each.path])
            return Cell(each.member, each.path, outcome)

        allowed = Verdict.ALLOWED, "a * b + c may be fused, and FP_CONTRACT OFF changes the result"
        is_near = ulps is not None and ulps <= FEW_ULPS
        if unfused(cell).passed:
            if is_near or len(lineages(self.alike(cell))) >= 2:
                return allowed
            return Verdict.UNDECIDED, "it passes with FP_CONTRACT OFF; a * b + c may be fused"
        others = {each.member.lineage: each for each in self.cells if each.passed or each.failed}
        for other in others.values():
            if other.symptom != cell.symptom and unfused(other).symptom == cell.symptom:
                return allowed
        return None

    def doubt(self, failure: _Failure) -> Ruling | None:
        """What else could make a run of this kernel go wrong."""
        if doubts := spec_freedoms.doubts(self.test, failure.plan) if failure.plan else []:
            return Verdict.UNDECIDED, "; ".join(doubts)
        if self.inspection.why_unchecked:
            return Verdict.UNDECIDED, "a fault in the kernel is not ruled out"
        return None

    def blame(self, failure: _Failure) -> Ruling:
        cell = failure.cell
        if len(witnesses := lineages(self.passing)) < 2:
            return Verdict.UNDECIDED, "the test passes on fewer than two driver families"
        again = run_test(self.draft, cell.member.driver, PATHS[cell.path])
        if again.kind != cell.outcome.kind:
            return Verdict.UNDECIDED, "it did not fail in the same way on a second run"
        return Verdict.DRIVER_BUG, f"it fails twice, and passes on {', '.join(sorted(witnesses))}"


def _without_contraction(test: TestFile) -> TestFile:
    return TestFile(test.path, f"#pragma OPENCL FP_CONTRACT OFF\n{test.text}")


def _has_floats(difference: Difference) -> bool:
    return any(part.scalar[0] in "hfd" for part in difference.variable.components)


def _limits(plan: Plan, differences: list[Difference]) -> set[str]:
    """Who set the tolerance of the buffers that differ; nobody, for an exact comparison."""
    differing = {each.variable.name for each in differences}
    return {
        "author" if launch.ulp is not None else "specification"
        for _, launch, output, variable in plan.outputs()
        if variable.name in differing
        and (output.call or (output.values and launch.ulp is not None))
    }
