"""Runs one test, or an altered text of it, and keeps the whole output."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from clregress.compare.altered_test import lacks_checks, runnable, with_failing_checks
from clregress.compare.misses import save_outputs
from clregress.compare.transcript import digest
from clregress.compare.voters import Member, lineages, names
from clregress.plan.model import Plan
from clregress.plan.query import plan_of
from clregress.results.kinds import Kind
from clregress.run.runner import Objector, Outcome, Settings, Step, run_test
from clregress.support.layout import Tools
from clregress.support.programs import in_parallel
from clregress.testfile.script import Pipeline, pipelines
from clregress.testfile.source import TestFile
from clregress.triage.compiler_paths import AS_WRITTEN, PATHS, Cell


def _prefixes(pipeline: Pipeline) -> list[str]:
    return pipeline.filecheck.check_prefixes if pipeline.filecheck else []


class Trial:
    def __init__(self, test: TestFile, tools: Tools, folder: Path) -> None:
        """`folder` takes the output."""
        self.needs_stand_in = lacks_checks(test)
        self.test = with_failing_checks(test) if self.needs_stand_in else test
        self.tools = tools
        self.folder = folder
        self.has_outvoted_capture = False
        self.notes: list[str] = []
        self.stand_ins: dict[str, Path | None] = {}  # for missing CHECK lines, by prefix

    @cached_property
    def plans(self) -> list[Plan | None]:
        """One for each pipeline."""
        return [plan_of(self.tools, self.test, each) for each in pipelines(self.test)]

    def stand_in_for(self, pipeline: Pipeline) -> Path | None:
        return next((self.stand_ins.get(prefix) for prefix in _prefixes(pipeline)), None)

    def open(self, panel: list[Member]) -> list[Cell]:
        """Runs the test as it is written. Without checks, what most families print stands in."""
        cells = list(in_parallel(lambda member: self._run(member, AS_WRITTEN, self.test), panel))
        if self.needs_stand_in:
            self._elect(cells)
        return list(map(self._judged, cells))

    def run(
        self,
        member: Member,
        path: str = AS_WRITTEN,
        altered: TestFile | None = None,
        options: str = "",
    ) -> Cell:
        return self._judged(self._run(member, path, altered or self.test, options))

    def outputs(self, cell: Cell) -> list[Path]:
        """The bytes of each output of the pipeline that failed, from another run."""
        index = cell.outcome.failed_index
        if index is None or (plan := self.plans[index]) is None:
            return []
        with runnable(self.test) as draft:
            return save_outputs(draft, index, plan, cell.member.driver, self._settings(cell.path))

    def _settings(self, path: str, options: str = "") -> Settings:
        options = f"{PATHS[path].options} {options}".strip()
        going = self.needs_stand_in
        return replace(PATHS[path], options=options, keep_in=self.folder, keep_going=going)

    def _run(self, member: Member, path: str, test: TestFile, options: str = "") -> Cell:
        with runnable(test) as draft:
            return Cell(member, path, run_test(draft, member.driver, self._settings(path, options)))

    def _elect(self, cells: list[Cell]) -> None:
        camps: dict[tuple[tuple[str, str], ...], list[Cell]] = {}
        for cell in cells:
            steps = cell.outcome.steps
            if steps and all(s.kind == Kind.PASS or s.only_filecheck_failed for s in steps):
                said = tuple(
                    (p, digest(s.checked_file)) for s in steps for p in _prefixes(s.pipeline)
                )
                camps.setdefault(said, []).append(cell)

        def standing(said: tuple[tuple[str, str], ...]) -> tuple[bool, int]:
            is_consistent = len(set(said)) == len(dict(said))
            return is_consistent, len(lineages(cell.member for cell in camps[said]))

        if camps:
            best = camps[max(camps, key=standing)]
            steps = best[0].outcome.steps
            self.stand_ins = {p: s.checked_file for s in steps for p in _prefixes(s.pipeline)}
            who = names(cell.member for cell in best)
            self.notes.append(f"There are no CHECK lines; the output of {who} stands in.")

    def _judged(self, cell: Cell) -> Cell:
        """With no stand-in at all, running to the end is passing."""
        if not self.needs_stand_in or not cell.outcome.steps:
            return cell

        def judged(step: Step) -> Step:
            right = self.stand_in_for(step.pipeline)
            if (
                not step.only_filecheck_failed
                or right
                and digest(right) != digest(step.checked_file)
            ):
                return step
            if step.oclgrind_log.strip():
                reason = "Oclgrind found an error in the kernel"
                return replace(step, objector=Objector.OCLGRIND, reason=reason)
            return replace(step, kind=Kind.PASS, objector=Objector.NOBODY, reason="")

        steps = tuple(map(judged, cell.outcome.steps))
        first = next((step for step in steps if step.kind != Kind.PASS), steps[0])
        return replace(cell, outcome=Outcome(first.kind, first.reason, steps))
