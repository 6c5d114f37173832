"""The lines that end a run: what changed, then the counts."""

from clregress.results.kinds import Kind
from clregress.results.result_file import Results, Status, TestResult

_HEADINGS = {
    Status.NEW: "New failures",
    Status.CHANGED: "Changed kinds",
    Status.FIXED: "Fixed",
    Status.FLAKY: "Flaky",
    Status.BROKEN: "Broken or not run",
}


def _line(test: TestResult) -> str:
    was = f", listed as {test.listed}" if test.listed else ""
    return f"{test.name} ({test.kind}{was})"


def summarize(results: Results) -> str:
    groups = {
        heading: [_line(test) for test in results.tests if test.status == status]
        for status, heading in _HEADINGS.items()
    }
    groups["Stale names, listed but not a test"] = results.stale
    groups["Listed, but skipped on this device"] = [
        _line(test) for test in results.tests if test.listed and test.kind == Kind.UNSUPPORTED
    ]
    lines = []
    for heading, entries in groups.items():
        if entries:
            lines += [f"{heading} ({len(entries)}):", *(f"  {entry}" for entry in entries)]
    if results.nothing_ran:
        lines.append("Nothing ran, so nothing was shown to work.")
    counts = (f"{count} {name.lower()}" for name, count in results.counts.items())
    return "\n".join([*lines, f"{results.driver.id}: {', '.join(counts)}"])
