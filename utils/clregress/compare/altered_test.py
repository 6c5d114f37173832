"""Runs a test that is unfinished or altered, without touching its file."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager

from clregress.support.errors import UserError
from clregress.support.programs import scratch_folder
from clregress.testfile.check_lines import check_groups, with_checks
from clregress.testfile.source import LIT_KEYWORDS, TestFile
from clregress.testfile.traps import PLACEHOLDER, describe_traps

_NEVER_PRINTED = "no check has been written yet"


def lacks_checks(test: TestFile) -> bool:
    groups = (test.checks([prefix]) for prefix in check_groups(test))
    return any(not group or PLACEHOLDER in str(group) for group in groups)


def with_failing_checks(test: TestFile) -> TestFile:
    """For a run whose purpose is to see the output."""
    missing = [p for p in check_groups(test) if not test.checks([p])]
    lines = list(test.lines)
    for check in test.checks(list(check_groups(test))):
        lines[check.line - 1] = f"// {check.label.removesuffix('-EMPTY')}: {_NEVER_PRINTED}"
    lines += [f"// {prefix}: {_NEVER_PRINTED}" for prefix in missing]  # no line moves
    return TestFile(test.path, "\n".join(lines))


def expecting(test: TestFile, outputs: dict[str, str]) -> TestFile:
    """`test` has at least one check for each prefix. No line of code moves."""
    lines = list(test.lines)
    moved = []
    for check in test.checks(list(outputs)):
        moved.append(lines[check.line - 1])
        lines[check.line - 1] = "//"
    return TestFile(test.path, with_checks(TestFile(test.path, "\n".join(lines + moved)), outputs))


@contextmanager
def runnable(test: TestFile) -> Iterator[TestFile]:
    """`%s` becomes a copy that holds `test.text`, and the header may have placeholders."""
    needed = {each.line for each in test.directives if each.label in LIT_KEYWORDS}
    lines = [
        line.replace(PLACEHOLDER, "to be written")
        if line.lstrip().startswith("//") and number not in needed
        else line
        for number, line in enumerate(test.lines, 1)
    ]
    if problems := describe_traps(TestFile(test.path, "\n".join(lines))):
        raise UserError(problems)
    with scratch_folder() as scratch:
        copy = scratch / "test.cl"
        copy.write_text("\n".join(lines), encoding="utf-8")
        word = shlex.quote(str(copy).replace("%", "%%"))
        for number in needed:
            parts = lines[number - 1].split("%%")
            lines[number - 1] = "%%".join(part.replace("%s", word) for part in parts)
        yield TestFile(test.path, "\n".join(lines))
