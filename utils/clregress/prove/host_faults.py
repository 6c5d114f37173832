"""Shows that the checks of a host part bite. No plan tells what it calls, so a trace does."""

import re

from clregress.compare.seen import Seen, was_printed
from clregress.drivers.driver import Driver
from clregress.prove.faults import Fault, run_under
from clregress.results.kinds import Kind
from clregress.run.runner import Objector
from clregress.testfile.source import TestFile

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

    def is_noticed(name: str) -> bool:
        """By the checks, or by OK() for a refusal; a crash of the host part would prove nothing."""
        failed = run_under(test, driver, Fault("", step, name))[0].failed_step
        is_refused = failed and name.startswith("refuse:") and failed.ending.kind == "api"
        return bool(is_refused or (failed and failed.objector == Objector.CHECKER))

    faults = sorted(set(traced), key=lambda name: (_ACTIONS.index(name.partition(":")[0]), name))
    if any(map(_READS_DATA.match, faults)):  # then a refusal alone is too little
        faults = [name for name in faults if not name.startswith("refuse:")]
    return [] if any(map(is_noticed, faults)) else ["no fault in any of its calls fails its checks"]
