"""Runs a test and holds its result against what the known-failure file expects."""

import time
from dataclasses import dataclass, replace
from pathlib import Path

from clregress.drivers.driver import Driver
from clregress.results.kinds import DRIVER_FAILURES, Kind
from clregress.results.result_file import Status, TestResult
from clregress.run.failure_text import explain, wrong_beside_right
from clregress.run.runner import Outcome, Settings, run_test
from clregress.support.errors import UserError
from clregress.testfile.source import TestFile

# Several times a slow cold build, so that a hang which was fixed still shows as a pass.
KNOWN_HANG_SECONDS = 8
_KEPT_CHARACTERS = 1 << 14


def status_of(kind: Kind, listed: Kind | None) -> Status:
    if kind == Kind.BROKEN:
        return Status.BROKEN
    if kind in (Kind.UNSUPPORTED, Kind.SKIP):
        return Status.SKIPPED
    if kind == Kind.PASS:
        return Status.PASSED if listed in (None, Kind.FLAKE) else Status.FIXED
    if listed is None:
        return Status.NEW
    return Status.KNOWN if listed in (kind, Kind.FLAKE) else Status.CHANGED


def result_of(name: str, test: TestFile, driver: Driver, outcome: Outcome) -> TestResult:
    """As it would be with no known-failure file."""
    step = outcome.failed_step
    return TestResult(
        name=name,
        kind=outcome.kind,
        status=status_of(outcome.kind, None),
        output=explain(test, driver.identity, outcome),
        hash=test.hash,
        step=outcome.failed_index,
        clrun_kind=step.ending.kind if step else "",
        stdout=step.stdout[:_KEPT_CHARACTERS] if step else "",
        stderr=step.stderr[-_KEPT_CHARACTERS:] if step else "",
        differences=wrong_beside_right(test, step) if step else [],
        source=test.text,
    )


@dataclass(frozen=True)
class Checker:
    driver: Driver
    settings: Settings
    known: dict[str, Kind]
    reruns: int

    def check(
        self, name: str, path: Path, ruled_out: bool = False, xfail: bool = False
    ) -> TestResult:
        """The last two are lit's `config.unsupported` and --xfail."""
        start = time.monotonic()
        listed = self.known.get(name)
        try:
            test = TestFile.read(path)
        except UserError as error:
            return TestResult(name, Kind.BROKEN, Status.BROKEN, listed, str(error))

        ruled = Outcome(Kind.UNSUPPORTED, "config.unsupported is set")
        outcomes = [ruled if ruled_out else self._run(test, listed)]
        if xfail and listed != Kind.SKIP:
            listed = outcomes[0].kind if outcomes[0].kind in DRIVER_FAILURES else Kind.FAIL
        status = status_of(outcomes[0].kind, listed)
        if status in (Status.NEW, Status.CHANGED, Status.FIXED):
            outcomes += [self._run(test, listed) for _ in range(self.reruns)]
        kinds = [outcome.kind for outcome in outcomes]
        if len(set(kinds)) > 1:
            status = Status.BROKEN if Kind.BROKEN in kinds else Status.FLAKY
        shown = next((each for each in outcomes if each.kind != Kind.PASS), outcomes[0])
        result = result_of(name, test, self.driver, shown)
        return replace(
            result,
            status=status,
            listed=listed,
            output=result.output + _remark(status, listed, kinds),
            seconds=round(time.monotonic() - start, 3),
        )

    def _run(self, test: TestFile, listed: Kind | None) -> Outcome:
        if listed == Kind.SKIP:
            return Outcome(Kind.SKIP, "the known-failure file says so")
        settings = self.settings
        # Whoever sets a timeout knows their device's speed better.
        if listed == Kind.TIMEOUT and "CLRUN_TIMEOUT" not in self.driver.environment:
            settings = replace(settings, environment={"CLRUN_TIMEOUT": str(KNOWN_HANG_SECONDS)})
        return run_test(test, self.driver, settings)


def _remark(status: Status, listed: Kind | None, kinds: list[Kind]) -> str:
    runs = ", ".join(map(str, kinds))
    remarks = {
        Status.KNOWN: f"A known failure, listed as {listed}.",
        Status.NEW: f"A new failure. The runs gave: {runs}.",
        Status.CHANGED: f"A new failure: it is listed as {listed}, but the runs gave: {runs}.",
        Status.FIXED: f"Fixed: it is listed as {listed}. Take it out of the known-failure file.",
        Status.FLAKY: f"Flaky: the runs gave {runs}. Mend it, or list it as Flake.",
    }
    return f"\n{remarks[status]}\n" if status in remarks else ""
