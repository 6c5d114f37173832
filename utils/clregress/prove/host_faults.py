"""Shows that the checks of a host part bite. No plan tells what it calls, so a trace does."""

import re

from clregress.compare.seen import Seen, was_printed
from clregress.drivers.driver import Driver
from clregress.prove.faults import Fault, run_under
from clregress.results.kinds import Kind
from clregress.run.runner import Objector
from clregress.testfile.source import TestFile

_REFUSAL = "CL_OUT_OF_RESOURCES"
_READS_DATA = re.compile(r"corrupt:clEnqueue(Read|Map)")
# The most telling first. OK() catches a refusal whatever the checks say.
_ACTIONS = ("corrupt", "accept", "skip", "drop", "refuse")


def host_problems(test: TestFile, driver: Driver, step: int, is_seen: bool) -> list[str]:
    """`driver` passes the test. `is_seen` says that the Seen: lines describe this step."""
    outcome, traced = run_under(test, driver, Fault("", step, "trace"))
    if outcome.kind != Kind.PASS or not traced:
        return ["the fault layer saw none of its calls, or changed its result"]
    lines = Seen.of(test).lines if is_seen else []
    if lines and all(was_printed(line, outcome.steps[step].stdout) for line in lines):
        return ["it passes on a driver that prints the Seen: lines"]

    reads_data = any(map(_READS_DATA.match, traced))

    def is_noticed(name: str) -> bool:
        """A crash of the host part would prove nothing, and OK() alone too little of its data."""
        failed = run_under(test, driver, Fault("", step, name))[0].failed_step
        if failed and failed.ending.kind == "api" and name.startswith("refuse:"):
            return not reads_data or _REFUSAL in failed.stdout
        return failed is not None and failed.objector == Objector.CHECKER

    faults = [name for action in _ACTIONS for name in sorted(traced) if name.startswith(action)]
    return [] if any(map(is_noticed, faults)) else ["no fault in any of its calls fails its checks"]
