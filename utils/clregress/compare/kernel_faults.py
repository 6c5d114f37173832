"""Looks for the kernel's own mistakes, and words them with the test's line numbers."""

import re
from collections.abc import Iterable

from clregress.compare.altered_test import runnable
from clregress.compare.arithmetic import check_arithmetic
from clregress.compare.host_checks import has_host_part, inspect_host_part
from clregress.compare.oclgrind import Inspection, inspect_kernel, is_false_alarm
from clregress.drivers.driver import Driver
from clregress.results.kinds import Kind
from clregress.run.runner import Settings, run_test
from clregress.testfile.kernel_text import kernel_code
from clregress.testfile.source import TestFile

_FINDINGS_SHOWN = 3
# Undefined behaviour that leaves no trace in a run. Surplus printf arguments are legal.
_WARNINGS_AS_ERRORS = (
    '_Pragma("clang diagnostic error \\"-Wunsequenced\\"") '
    '_Pragma("clang diagnostic error \\"-Wformat\\"") '
    '_Pragma("clang diagnostic ignored \\"-Wformat-extra-args\\"") '
    '_Pragma("clang diagnostic ignored \\"-Wformat-zero-length\\"")'
)


def _summary(test: TestFile, log: str) -> str:
    """Oclgrind repeats a finding for each work-item, between lines of LLVM's assembly."""
    findings: dict[tuple[str, ...], str] = {}
    for block in re.split(r"\n(?=\S)", log):
        what = re.sub(r" address 0x\w+", "", block.partition("\n")[0]).replace(" at ", " in ")
        found = dict.fromkeys(map(int, re.findall(r"At line (\d+)", block)))
        numbers = [number for number in found if 0 < number <= len(test.lines)]
        place = f"{test.path.name}:{numbers[0]}" if numbers else test.path.name
        quoted = [f"  line {number}: {test.lines[number - 1].strip()}" for number in numbers]
        if not what.startswith("Oclgrind:"):  # that it suppresses further errors
            key = (what, *map(str, sorted(numbers)))
            findings.setdefault(key, "\n".join([f"{place}: {what}, says Oclgrind", *quoted]))
    return "\n".join(list(findings.values())[:_FINDINGS_SHOWN]) or log


def _compiler_warning(test: TestFile, oclgrind: Driver) -> str:
    with runnable(TestFile(test.path, f"{_WARNINGS_AS_ERRORS}\n{test.text}")) as draft:
        outcome = run_test(draft, oclgrind, Settings(keep_going=True))
    log = "".join(step.stderr for step in outcome.steps if step.kind == Kind.BUILD)
    warning = re.search(r":(\d+):\d+: error: (.*)", log)
    return f"the compiler warns at line {int(warning[1]) - 1}: {warning[2]}" if warning else ""


def examine(test: TestFile, oclgrind: Driver | None, others: Iterable[Driver] = ()) -> Inspection:
    """`test` may be unfinished. `others` stand in where Oclgrind cannot run a host part."""
    if has_host_part(test):
        with runnable(test) as draft:
            host = inspect_host_part(draft, filter(None, [oclgrind, *others]))
        if host != Inspection() or "kernel" not in kernel_code(test.text):
            return host
    if oclgrind is None:
        return Inspection(why_unchecked="Oclgrind is not installed")
    with runnable(test) as draft:
        inspection = inspect_kernel(draft, oclgrind)
        if inspection.findings and not is_false_alarm(test):
            return Inspection(findings=_summary(test, inspection.findings))
        findings, obstacle = check_arithmetic(draft, oclgrind)
    if findings:
        return Inspection(findings=findings)
    if inspection.findings:
        return Inspection(why_unchecked="the Unproven: line calls Oclgrind's alarm false")
    if inspection.why_unchecked:
        return Inspection(why_unchecked=f"Oclgrind cannot check it: {inspection.why_unchecked}")
    return Inspection(why_unchecked=_compiler_warning(test, oclgrind) or obstacle)
