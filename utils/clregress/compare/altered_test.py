"""Runs a test that is unfinished or altered, without touching its file."""

import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from clregress.plan.model import Plan
from clregress.support.errors import UserError
from clregress.support.programs import scratch_folder
from clregress.testfile.check_lines import check_groups
from clregress.testfile.kernel_text import kernel_code
from clregress.testfile.source import LIT_KEYWORDS, TestFile
from clregress.testfile.traps import PLACEHOLDER, describe_traps

_NEVER_PRINTED = "no check has been written yet"
_COMPARING = ("--expect", "--ulp", "--atol", "--rtol", "--ignore")
_PLAIN_INLINE = re.compile(r"(?<!static )(?<!extern )()\b(?:__)?inline(?:__)?\b(?! static)")
_LONG_LONG = re.compile(
    r"(?:\blong(?=\s+long\b)|\b\d[\da-fx]*u?l(?=lu?\b))(\s+long|l)", re.IGNORECASE
)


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


def _replacing(test: TestFile, pattern: re.Pattern[str], text: str) -> TestFile:
    """The pattern's first group, wherever it is in the kernels' code."""
    lines = list(test.lines)
    for at, code in enumerate(kernel_code(test.text).split("\n")):
        for match in reversed(list(pattern.finditer(code))):
            lines[at] = lines[at][: match.start(1)] + text + lines[at][match.end(1) :]
    return TestFile(test.path, "\n".join(lines))


def with_narrow_long_long(test: TestFile) -> TestFile:
    """OpenCL C reserves `long long`. Some drivers give it 64 bits and some 128."""
    return _replacing(test, _LONG_LONG, "")


def with_static_inlines(test: TestFile) -> TestFile:
    return _replacing(test, _PLAIN_INLINE, "static ")


def printing_bits(arguments: Sequence[str], plan: Plan) -> list[str]:
    """clrun's arguments, so that it prints each element of each output and compares none."""
    words = ["--bits"] if plan.launches else []
    pending = iter(arguments)
    for word in pending:
        if word in _COMPARING:
            next(pending, None)
        elif word.partition("=")[0] not in (*_COMPARING, "--bits", "--collapse"):
            words += [word, "--bits"] if word == "--then" else [word]
    return words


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
