"""Shrinks a test's launches and its kernel in turn, since each cut may free the other."""

import time
from dataclasses import dataclass, replace
from pathlib import Path

from clregress.reduce.code import describe_size
from clregress.reduce.composing import Composer, opening_of
from clregress.reduce.cvise import run_cvise
from clregress.reduce.draft import Draft, draft_of, is_captured, opened_code, why_no_draft
from clregress.reduce.panel import Demands, Panel
from clregress.reduce.reduction import Reduction, stand_in_folder
from clregress.reduce.result import Result
from clregress.reduce.shaping import Shaper, describe_shape
from clregress.support.errors import UserError
from clregress.support.programs import scratch_folder
from clregress.testfile.header import split_header
from clregress.testfile.source import TestFile


@dataclass(frozen=True)
class Budget:
    deadline: float
    jobs: int

    @property
    def seconds(self) -> float:
        return self.deadline - time.monotonic()


class Rounds:
    def __init__(self, test: TestFile, panel: Panel, output: Path, scratch: Path, budget: Budget):
        self._test = test
        self._panel = panel
        self._tools = panel.accused.tools
        self._budget = budget
        folder = stand_in_folder(test, scratch / "drafts", with_neighbours=False)
        self.result = Result(output, folder)
        opening = opening_of(test, panel.accused.identity)
        self._composer = Composer(opening, folder / "draft.cl", self.result.data_folder)
        self._opened = opened_code(test, self._tools)

    def reduce(self, kernel_only: bool) -> str:
        """Returns a summary."""
        test, captured = self._test, is_captured(self._test)
        obstacle = "--kernel-only is given" if kernel_only else why_no_draft(test, self._tools)
        draft = None if obstacle else draft_of(test, self._tools)
        if draft and captured:
            draft = self._panel.with_agreed_values(draft, self._composer)
            test = self._composer.test_of(draft)
        demands = self._panel.demands(test)
        print("Each candidate is kept only if:")
        print(*(f"  {each.description}" for each in demands.all), sep="\n", flush=True)

        shaper = Shaper(self._composer, self.result, demands, captured)
        if draft and (ready := shaper.start(draft, test)):
            return self._take_turns(shaper, ready)
        if draft and captured:
            raise UserError("the launch does not fail in the same way on every run")
        obstacle = obstacle or "its failure is not in its buffers alone"
        print(f"The RUN and CHECK lines stay as they are, since {obstacle}.", flush=True)
        return self._summary(self._shrink_kernel(test, demands))

    def _take_turns(self, shaper: Shaper, first: Draft) -> str:
        test = self._test
        if is_captured(test) or "%S" in test.text:  # the result must not need what is beside it
            test = self._saved(shaper, first)
        else:
            self.result.save(test.text)
        draft, is_kernel_reduced = first, False
        while True:
            smaller = shaper.shrink(draft, self._budget.deadline)
            # An argument that goes frees no code: the kernel had ceased to use it.
            frees_code = (smaller.work_items, smaller.checked) != (draft.work_items, draft.checked)
            if smaller is not draft:
                test, draft = self._saved(shaper, smaller), smaller
            if self._budget.seconds <= 0 or (is_kernel_reduced and not frees_code):
                break
            if test is not self._test:
                shaper.demands = self._panel.demands(test)
            draft = replace(draft, code=self._shrink_kernel(test, shaper.demands))
            is_kernel_reduced = True
        shapes = f"\n{describe_shape(draft)}, from {describe_shape(first)}" * (
            draft.plan != first.plan
        )
        return self._summary(draft.code) + shapes

    @staticmethod
    def _saved(shaper: Shaper, draft: Draft) -> TestFile:
        if test := shaper.save(draft):
            return test
        raise UserError("the test does not end in the same way on every run")

    def _shrink_kernel(self, test: TestFile, demands: Demands) -> str:
        with scratch_folder() as scratch:
            reduction = Reduction(test, demands.all, self.result, scratch)
            if test is self._test:
                reduction.go_on_from(self._opened)
            budget = self._budget
            run_cvise(
                reduction.best, reduction.is_interesting, scratch, budget.jobs, budget.seconds
            )
            return reduction.finish()

    def _summary(self, kernel: str) -> str:
        before = max(self._opened, split_header(self._test)[1], key=len)
        return f"{self.result.path}: {describe_size(kernel)}, from {describe_size(before)}"
