"""What each driver prints for a test, and which of them agree."""

import re
from dataclasses import dataclass, field

from clregress.compare.altered_test import runnable, with_failing_checks
from clregress.compare.voters import Member, lineages
from clregress.results.kinds import Kind
from clregress.run.runner import Outcome, Settings, Step, run_test
from clregress.support.errors import UserError
from clregress.support.programs import in_parallel
from clregress.testfile.source import TestFile

SOURCE_ERROR = re.compile(
    r"^.*(?::\d+:\d+: (?:fatal )?error|error: \S+:\d+:\d+|line \d+: error).*", re.M
)
_COMPLAINT = re.compile(
    r"^(?!OCLGRIND FATAL).*\b(?:error|cannot|could not|assertion|undefined|unsupported|not found"
    r"|invalid|failed)\b.*(?:(?<=[: ])\n.+)?",
    re.M | re.I,
)
_LONGEST = 300


@dataclass
class Camp:
    """Drivers that print the same."""

    steps: list[Step]  # those with a FileCheck, from the first member
    members: list[Member] = field(default_factory=list)

    @property
    def outputs(self) -> dict[str, str]:
        """By prefix."""
        filechecks = ((step.pipeline.filecheck, step.checked) for step in self.steps)
        return {p: text for each, text in filechecks if each for p in each.check_prefixes}

    @property
    def lines(self) -> list[list[str]]:
        return [list(filter(str.strip, step.checked.split("\n"))) for step in self.steps]

    @property
    def is_consistent(self) -> bool:
        """RUN lines that share CHECK lines print the same."""
        return all(
            self.outputs[prefix] == step.checked
            for step in self.steps
            if step.pipeline.filecheck
            for prefix in step.pipeline.filecheck.check_prefixes
        )

    @property
    def is_quorate(self) -> bool:
        return len(lineages(self.members)) >= 2


@dataclass(frozen=True)
class Poll:
    camps: list[Camp]  # that with the most families first
    absent: list[tuple[Member, str]]  # those without an answer, and why


def reason_with_error(step: Step) -> str:
    """Adds the compiler's first complaint about the source, or else the driver's."""
    said = f"{step.oclgrind_log}\n{step.stderr.removesuffix(step.reason + chr(10))}"
    error = SOURCE_ERROR.search(said) or _COMPLAINT.search(said)
    return f"{step.reason}\n  {' '.join(error[0].split())[:_LONGEST]}" if error else step.reason


def _obstacle(outcome: Outcome) -> str:
    steps = (s for s in outcome.steps if s.kind != Kind.PASS and not s.only_filecheck_failed)
    return next(map(reason_with_error, steps), "") if outcome.steps else outcome.reason


def poll(test: TestFile, panel: list[Member]) -> Poll:
    with runnable(with_failing_checks(test)) as draft:
        settings = Settings(keep_going=True)
        outcomes = list(in_parallel(lambda each: run_test(draft, each.driver, settings), panel))
    camps: list[Camp] = []
    absent = []
    for member, outcome in zip(panel, outcomes):
        if obstacle := _obstacle(outcome):
            absent.append((member, obstacle))
            continue
        own = Camp([step for step in outcome.steps if step.pipeline.filecheck])
        if (camp := next((each for each in camps if each.lines == own.lines), own)) is own:
            camps.append(own)
        camp.members.append(member)
    if not camps:
        refuse_if_broken(test, outcomes)
    camps.sort(key=lambda camp: (not camp.is_consistent, -len(lineages(camp.members))))
    return Poll(camps, absent)


def refuse_if_broken(test: TestFile, outcomes: list[Outcome]) -> None:
    """A fault in the RUN lines is nothing to vote on."""
    broken = [step for outcome in outcomes for step in outcome.steps if step.kind == Kind.BROKEN]
    if broken:
        raise UserError(f"{test.path}:{broken[0].pipeline.line}: {broken[0].reason}")
