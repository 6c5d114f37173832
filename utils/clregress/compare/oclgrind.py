"""Looks for undefined behaviour in a test's kernel with Oclgrind."""

from dataclasses import dataclass, replace

from clregress.drivers.driver import Driver
from clregress.results.kinds import Kind
from clregress.run.runner import OCLGRIND_FATAL, Outcome, Settings, run_test
from clregress.testfile.source import TestFile

_RACES_AND_BOUNDS = {
    "OCLGRIND_DATA_RACES": "1",
    "OCLGRIND_MAX_ERRORS": "10",
    # Work-groups then run in order, so that a racy kernel takes the same path every time.
    "OCLGRIND_NUM_THREADS": "1",
}
_UNINITIALISED = {
    "OCLGRIND_UNINITIALIZED": "1",
    # It never clears its own record of an image, and takes any set bit there for an unset pixel.
    # This makes malloc return zeros.
    "MALLOC_PERTURB_": "255",
}


@dataclass(frozen=True)
class Inspection:
    """Both texts are empty for a clean kernel."""

    findings: str = ""  # Oclgrind's own words
    why_unchecked: str = ""
    is_oclgrinds_word: bool = False  # the findings rest on its running the test correctly


def _obstacle(outcome: Outcome) -> str:
    if not outcome.steps:
        return outcome.reason
    for step in outcome.steps:
        if OCLGRIND_FATAL in step.oclgrind_log + step.stderr:
            return "it stops with a fatal error of its own"
        # Wrong output is to be expected here, since buffers are not filled.
        if step.kind not in (Kind.PASS, Kind.FAIL) or step.ending.kind == "api":
            return step.reason
    return ""


def _inspect(test: TestFile, oclgrind: Driver, checks: dict[str, str]) -> Inspection:
    # Unoptimised first, since an optimiser may remove the very access that is at fault.
    for options in ("-cl-opt-disable", ""):
        # Guard bytes and the fill would blind the checks for bounds and uninitialised values.
        settings = Settings("source", options, ("--no-guards",), checks, keep_going=True)
        outcome = run_test(test, oclgrind, settings)
        logs = (step.oclgrind_log.partition(OCLGRIND_FATAL)[0] for step in outcome.steps)
        if findings := "".join(logs).strip():
            return Inspection(findings=findings)
        if not (obstacle := _obstacle(outcome)):
            break
    return Inspection(why_unchecked=obstacle)


def inspect_kernel(test: TestFile, oclgrind: Driver) -> Inspection:
    # It takes much of OpenCL C 2.0 without listing it, and is not the one on trial here.
    oclgrind = replace(oclgrind, features=oclgrind.features | {"opencl-c-2.0"})
    full = _inspect(test, oclgrind, _RACES_AND_BOUNDS | _UNINITIALISED)
    if not full.why_unchecked:
        return full
    # The check for uninitialised values is the one that gives up most often.
    partial = _inspect(test, oclgrind, _RACES_AND_BOUNDS)
    if partial == Inspection():
        return Inspection(
            why_unchecked=f"when it tracks uninitialised values, {full.why_unchecked}"
        )
    return partial


def is_false_alarm(test: TestFile) -> bool:
    """By the word of the test's author."""
    return "Oclgrind wrongly reports" in " ".join(test.field("Unproven"))
