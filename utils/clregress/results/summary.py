"""The lines that end a run: what changed, then the counts."""

from clregress.results.kinds import Kind
from clregress.results.result_file import Change, Results, Status, TestResult

_HEADINGS = {
    Status.NEW: "New failures",
    Status.CHANGED: "Changed kinds",
    Change.SYMPTOM: "Not the known failure",
    Change.SKIPPED: "Skipped, but run when the baseline was saved",
    Change.NEWER: "Newer than the baseline, so not known to be regressions",
    Status.FIXED: "Fixed",
    Status.FLAKY: "Flaky",
    Status.BROKEN: "Broken or not run",
}


def _line(test: TestResult) -> str:
    was = f", listed as {test.listed}" if test.listed else ""
    return f"{test.name} ({test.kind}{was})"


def summarize(results: Results) -> str:
    groups = {
        heading: [_line(test) for test in results.tests if (test.change or test.status) is status]
        for status, heading in _HEADINGS.items()
    }
    groups["Stale names, listed but not a test"] = results.stale
    groups["Listed, but skipped on this device"] = [
        _line(test)
        for test in results.tests
        if test.listed and test.kind == Kind.UNSUPPORTED and test.status.is_expected
    ]
    lines = []
    for heading, entries in groups.items():
        if entries:
            lines += [f"{heading} ({len(entries)}):", *(f"  {entry}" for entry in entries)]
    lines += [f"{problem[0].upper()}{problem[1:]}." for problem in results.problems if problem]
    if results.nothing_ran:
        lines.append("Nothing ran, so nothing was shown to work.")
    counts = (f"{count} {name.lower()}" for name, count in results.counts.items())
    return "\n".join([*lines, f"{results.driver.id}: {', '.join(counts)}"])
