"""Changes one thing in a test, to see whether a failure depends on it."""

import re
from dataclasses import replace

from clregress.compare.altered_test import with_narrow_long_long, with_static_inlines
from clregress.compare.kernel_use import kernel_use
from clregress.compare.voters import Member
from clregress.testfile.source import TestFile
from clregress.triage.compiler_paths import Cell
from clregress.triage.failure import Failure
from clregress.triage.ruling import Ruling, Verdict
from clregress.triage.trial import Trial


def _in_kernels(lines: str) -> str:
    return f"\n#ifndef CLRUN_HOST\n{lines}\n#endif\n"


def plain_inline(trial: Trial, failure: Failure) -> Ruling | None:
    cell, plan = failure.cell, failure.plan
    if plan is None or not (names := kernel_use(trial.test, plan).plain_inlines):
        return None
    static = with_static_inlines(trial.test)
    use = kernel_use(static, plan)
    is_mended = bool(use.parameters) and not use.plain_inlines
    if is_mended and trial.run(cell.member, cell.path, static).symptom == cell.symptom:
        return None
    said = failure.step.stderr + failure.step.oclgrind_log
    missed = [name for name in names if re.search(rf"\b{name}\b", said)]
    why = "is inline without static or extern, so nothing defines it (C99, 6.7.4)"
    return Verdict.KERNEL_BUG if missed else Verdict.UNDECIDED, f"{(missed or names)[0]} {why}"


def long_long(trial: Trial, failure: Failure, witnesses: list[Cell]) -> Ruling | None:
    narrow, cell = with_narrow_long_long(trial.test), failure.cell
    if narrow == trial.test:
        return None
    if not failure.is_recorded and trial.run(cell.member, cell.path, narrow).kind == cell.kind:
        if all(trial.run(each.member, each.path, narrow).passed for each in witnesses):
            return None
    return (
        Verdict.UNDECIDED,
        "it depends on long long or an LL or ULL literal, which OpenCL C reserves",
    )


def cast_bytes(trial: Trial, failure: Failure) -> Ruling | None:
    """Compilers use the aliasing rules only when they optimise."""
    if failure.plan is None or not kernel_use(trial.test, failure.plan).casts_bytes:
        return None
    cell = failure.cell
    if failure.is_recorded or trial.run(cell.member, cell.path, options="-cl-opt-disable").passed:
        return (
            Verdict.UNDECIDED,
            "a cast of char * or void * may break the aliasing rules (C99, 6.5)",
        )
    return None


def unset_memory(trial: Trial, failure: Failure, witnesses: list[Cell]) -> Ruling | None:
    """Fresh memory is often zero, and no sanitizer here sees a host part read it."""
    if failure.plan is None or not failure.plan.host:
        return None
    for cell in witnesses:
        driver = cell.member.driver
        dirty = replace(driver, environment=driver.environment | {"MALLOC_PERTURB_": "90"})
        if not trial.run(Member(cell.member.name, dirty), cell.path).passed:
            why = f"{cell.member.name} fails too when fresh memory is not zero"
            return Verdict.UNDECIDED, f"{why}; the host part may read what nothing has written"
    return None


def contraction(
    trial: Trial, failure: Failure, others: list[Cell], is_near: bool, is_shared: bool
) -> Ruling | None:
    """`others` has a run for each family; `is_shared` says that another one fails alike."""
    pragma = _in_kernels("#pragma OPENCL FP_CONTRACT OFF")
    unfused, cell = TestFile(trial.test.path, pragma + trial.test.text), failure.cell
    allowed = Verdict.ALLOWED, "a * b + c may be fused, and FP_CONTRACT OFF changes the result"
    if not failure.is_recorded and trial.run(cell.member, cell.path, unfused).passed:
        if is_near or is_shared:
            return allowed
        return Verdict.UNDECIDED, "it passes with FP_CONTRACT OFF; a * b + c may be fused"
    ruling = None
    for other in (each for each in others if each.symptom != cell.symptom):
        again = trial.run(other.member, other.path, unfused)
        # Of --expect's misses, a symptom covers only the first few.
        if again.symptom == cell.symptom and (is_near or failure.step.ending.kind == "ok"):
            return allowed
        if other.passed and again.failed:
            why = f"{other.member.name} fails too with FP_CONTRACT OFF; a * b + c may be fused"
            ruling = allowed if is_near else (Verdict.UNDECIDED, why)
    return ruling
