"""The result file of a run. docs/formats.md describes it."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from enum import Enum
from pathlib import Path
from typing import Any

from clregress.drivers.identity import Identity
from clregress.results.kinds import RAN, Kind
from clregress.support.errors import UserError
from clregress.support.files import read_json, write_json
from clregress.support.records import from_json

FORMAT = 1


class Status(str, Enum):
    """A result held against the known-failure file."""

    PASSED = "passed"
    KNOWN = "known"
    SKIPPED = "skipped"
    NEW = "new"
    CHANGED = "changed"
    FIXED = "fixed"
    FLAKY = "flaky"
    BROKEN = "broken"

    @property
    def is_expected(self) -> bool:
        return self in (Status.PASSED, Status.KNOWN, Status.SKIPPED)


@dataclass(frozen=True)
class TestResult:
    __test__ = False  # not a class for pytest to collect

    name: str
    kind: Kind
    status: Status
    listed: Kind | None = None
    output: str = ""
    hash: str = ""
    seconds: float = 0
    # Of the first pipeline that failed: its index, how clrun ended and what it printed.
    step: int | None = None
    clrun_kind: str = ""
    stdout: str = ""
    stderr: str = ""
    differences: list[tuple[str, str]] = field(default_factory=list)
    source: str = ""


@dataclass(frozen=True)
class Results:
    driver: Identity
    tests: list[TestResult]
    via: str = "source"
    options: str = ""
    shard: tuple[int, int] | None = None  # this one's number, from 1, and how many there are
    stale: list[str] = field(default_factory=list)

    @property
    def nothing_ran(self) -> bool:
        """A single shard may well skip all of its tests."""
        is_whole = self.shard is None or self.shard[1] == 1
        return is_whole and not any(test.kind in RAN for test in self.tests)

    @property
    def is_green(self) -> bool:
        as_expected = all(test.status.is_expected for test in self.tests)
        return as_expected and not self.stale and not self.nothing_ran

    @property
    def is_sound(self) -> bool:
        """Fit to be saved as a baseline."""
        return not self.nothing_ran and all(test.status != Status.BROKEN for test in self.tests)

    @property
    def counts(self) -> dict[str, int]:
        statuses = Counter(test.status for test in self.tests)
        unexpected = sum(count for status, count in statuses.items() if not status.is_expected)
        return {
            "Passed": statuses[Status.PASSED],
            "Known failures": statuses[Status.KNOWN],
            "Skipped": statuses[Status.SKIPPED],
            "Unexpected": unexpected + len(self.stale),
        }

    def measured_kinds(self) -> dict[str, Kind]:
        """What a known-failure file should say of each test."""
        return {
            test.name: Kind.FLAKE if test.status == Status.FLAKY else test.kind
            for test in self.tests
            if test.kind in RAN
        }


def write_results(path: Path, results: Results) -> None:
    document: dict[str, Any] = {"format": FORMAT, **asdict(results)}
    document["driver"]["id"] = results.driver.id
    write_json(path, document)


def read_results(path: Path) -> Results:
    return parse_results(read_json(path), path)


def parse_results(document: Any, origin: Path) -> Results:
    try:
        if document["format"] != FORMAT:
            raise UserError(
                f"{origin} has format {document['format']}; this release reads {FORMAT}"
            )
        return from_json(Results, document)
    except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
        raise UserError(f"{origin} is not a result file of clregress run: {error!r}") from error
