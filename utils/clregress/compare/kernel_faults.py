"""Looks for the kernel's own mistakes, and words them with the test's line numbers."""

import re
from collections.abc import Iterable
from dataclasses import replace

from clregress.compare.altered_test import runnable, with_narrow_long_long
from clregress.compare.arithmetic import check_arithmetic
from clregress.compare.host_checks import has_host_part, inspect_host_part
from clregress.compare.oclgrind import Inspection, inspect_kernel, is_false_alarm
from clregress.compare.shared_arguments import image_read_and_written
from clregress.drivers.driver import Driver
from clregress.plan.query import plan_of
from clregress.results.kinds import Kind
from clregress.run.runner import Settings, run_test
from clregress.testfile.kernel_text import kernel_code
from clregress.testfile.script import pipelines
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
        plans = filter(None, (plan_of(oclgrind.tools, draft, each) for each in pipelines(draft)))
        if finding := next(filter(None, (image_read_and_written(test, p) for p in plans)), ""):
            return Inspection(findings=finding)
    # Oclgrind has no 128-bit integers, and half only in part. A finding may be its own doing.
    narrow = with_narrow_long_long(test)
    found = _under_oclgrind(narrow, lenient(oclgrind))
    needs_half = any("fp16" in each.text for each in test.conditions("REQUIRES"))
    if found.findings and (needs_half or narrow != test):
        how = "without real half arithmetic" if needs_half else "with long for long long"
        return Inspection(why_unchecked=f"{how}, {found.findings.splitlines()[0]}")
    return found


def lenient(oclgrind: Driver) -> Driver:
    """It runs many a kernel with half, though it does not list the extension."""
    return replace(oclgrind, features=oclgrind.features | {"fp16", "cl_khr_fp16"})


def _under_oclgrind(test: TestFile, oclgrind: Driver) -> Inspection:
    with runnable(test) as draft:
        inspection = inspect_kernel(draft, oclgrind)
        if inspection.findings and not is_false_alarm(test):
            return Inspection(findings=_summary(test, inspection.findings), is_oclgrinds_word=True)
        findings, obstacle = check_arithmetic(draft, oclgrind)
    if findings:
        return Inspection(findings=findings)
    if inspection.findings:
        return Inspection(why_unchecked="the Unproven: line calls Oclgrind's alarm false")
    if inspection.why_unchecked:
        return Inspection(why_unchecked=f"Oclgrind cannot check it: {inspection.why_unchecked}")
    return Inspection(why_unchecked=_compiler_warning(test, oclgrind) or obstacle)
