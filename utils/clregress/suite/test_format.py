"""The lit test format. Its objects travel to lit's workers with each test, so they stay small."""

import pickle
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import lit.formats
import lit.Test

import clregress.suite.lit_hooks  # noqa: F401 (a worker that is not forked needs them too)
from clregress.results.kinds import RAN, Kind
from clregress.results.result_file import Status, TestResult
from clregress.run.checker import Checker
from clregress.support.layout import name_of

TIMEOUTS_UNTIL_WEDGED = 3
WEDGED = f"{TIMEOUTS_UNTIL_WEDGED} tests in a row timed out, so the device may be wedged"

_LIT_CODES = {
    Status.PASSED: lit.Test.PASS,
    Status.KNOWN: lit.Test.XFAIL,
    Status.SKIPPED: lit.Test.UNSUPPORTED,
    Status.FIXED: lit.Test.XPASS,
    Status.BROKEN: lit.Test.UNRESOLVED,
}


def share_with_workers(checker: Checker, scratch: Path) -> None:
    (scratch / "checker").write_bytes(pickle.dumps(checker))
    # One byte for each timeout in a row.
    (scratch / "timeouts").touch()


@cache
def _checker(scratch: Path) -> Checker:
    checker: Checker = pickle.loads((scratch / "checker").read_bytes())
    return checker


def is_wedged(scratch: Path) -> bool:
    return (scratch / "timeouts").stat().st_size >= TIMEOUTS_UNTIL_WEDGED


class DriverTest(lit.formats.ShTest):  # type: ignore[misc]
    def __init__(self, root: Path, scratch: Path) -> None:
        super().__init__()
        self.root = root
        self._scratch = scratch

    def name_of(self, test: Any) -> str:
        return name_of(Path(test.getSourcePath()), self.root)

    def execute(self, test: Any, lit_config: Any) -> Any:
        name = self.name_of(test)
        if lit_config.noExecute or is_wedged(self._scratch):
            reason = "--no-execute was given" if lit_config.noExecute else WEDGED
            result = TestResult(name, Kind.BROKEN, Status.BROKEN, output=f"Not run: {reason}.")
        else:
            checker = _checker(self._scratch)
            driver = replace(checker.driver, features=frozenset(test.config.available_features))
            result = replace(checker, driver=driver).check(
                name, Path(test.getSourcePath()), test.config.unsupported, test.isExpectedToFail()
            )
            self._count_timeouts(result)
        lit_result = lit.Test.Result(_LIT_CODES.get(result.status, lit.Test.FAIL), result.output)
        lit_result.clregress = result
        return lit_result

    def _count_timeouts(self, result: TestResult) -> None:
        counter = self._scratch / "timeouts"
        if result.kind == Kind.TIMEOUT and result.status != Status.KNOWN:
            with counter.open("a") as file:
                file.write("x")
        elif result.kind in RAN and result.kind != Kind.TIMEOUT and not is_wedged(self._scratch):
            counter.write_text("")
