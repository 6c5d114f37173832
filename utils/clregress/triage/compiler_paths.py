"""Runs a test on each driver along each path, and says which versions and paths fail."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from clregress.compare.transcript import digest
from clregress.compare.voters import Member
from clregress.results.kinds import DRIVER_FAILURES, Kind
from clregress.run.runner import Outcome, Settings
from clregress.support.programs import in_parallel

AS_WRITTEN = "source"
PATHS = {
    AS_WRITTEN: Settings(),
    "source -O0": Settings(options="-cl-opt-disable"),
    "binary": Settings(via="binary"),
    "binary -O0": Settings(via="binary", options="-cl-opt-disable"),
}


@dataclass(frozen=True, eq=False)
class Cell:
    member: Member
    path: str
    outcome: Outcome

    @property
    def kind(self) -> Kind:
        return self.outcome.kind

    @property
    def passed(self) -> bool:
        return self.outcome.kind == Kind.PASS

    @property
    def failed(self) -> bool:
        return self.outcome.kind in DRIVER_FAILURES

    @property
    def symptom(self) -> tuple[object, ...]:
        """Equal for two runs that fail alike."""
        if (step := self.outcome.failed_step) is None:
            return ()
        return self.kind, self.outcome.failed_index, digest(step.checked_file or step.stdout_file)


def run_matrix(as_written: list[Cell], run: Callable[[Member, str], Cell]) -> list[Cell]:
    """Adds the other paths."""

    def run_row(first: Cell) -> list[Cell]:
        row = [first]
        for path, settings in list(PATHS.items())[1:]:
            # One hang is waited for without optimisation too, but not twice more.
            if settings.via != "source" and first.kind == Kind.TIMEOUT:
                row.append(Cell(first.member, path, Outcome(Kind.SKIP)))
            else:
                row.append(run(first.member, path))
        return row

    return [cell for row in in_parallel(run_row, as_written) for cell in row]


def table(cells: list[Cell]) -> list[str]:
    rows = [["", *dict.fromkeys(cell.path for cell in cells)]]
    for member, row in groupby(cells, lambda cell: cell.member):
        rows.append([member.name, *(str(cell.outcome.kind) for cell in row)])
    width = max(len(row[0]) for row in rows) + 2
    return [(row[0].ljust(width) + "".join(f"{w:<13}" for w in row[1:])).rstrip() for row in rows]


def history(cells: list[Cell], guilty: list[Cell]) -> list[str]:
    """For each family with a bug: its versions on either side, and the paths."""
    lines = []
    for _, group in groupby(cells, lambda cell: cell.member.driver.identity.order[:2]):
        family = list(group)
        bad = list(dict.fromkeys(cell.member for cell in family if cell in guilty))
        if not bad:
            continue
        paths = [path for path in PATHS if any(c.path == path for c in family if c in guilty)]
        versions = list(dict.fromkeys(cell.member for cell in family))
        good = [
            member
            for member in versions
            if all(c.passed for c in family if c.member is member and c.path in paths)
        ]
        before = [each for each in versions[: versions.index(bad[0])] if each in good]
        after = [each for each in versions[versions.index(bad[-1]) :] if each in good]
        parts = [f"last good {before[-1].name}"] if before else []
        parts.append(f"first bad {bad[0].name}")
        parts.append(f"first good {after[0].name}" if after else "no later good version here")
        has_paths = any(cell.path != AS_WRITTEN for cell in family)
        lines.append(", ".join(parts) + (f"; {_describe(paths)}" if has_paths else ""))
    return lines


def _describe(paths: list[str]) -> str:
    limits = []
    for sign, only_with, only_without in (
        ("-O0", "without optimisation", "with optimisation"),
        ("binary", "from a binary", "from source"),
    ):
        if len(signs := {sign in path for path in paths}) == 1:
            limits.append(only_with if True in signs else only_without)
    if limits:
        return f"only {' and '.join(limits)}"
    return "on every path" if len(paths) == len(PATHS) else f"paths: {', '.join(paths)}"
