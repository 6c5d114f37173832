"""A test as one shell command that ends in `clrun --debug`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from clregress.drivers.driver import CACHES_OFF, Driver
from clregress.run.replay import replay_command
from clregress.run.runner import Settings, environment_for, run_test, with_tools
from clregress.support.errors import UserError
from clregress.testfile.script import Pipeline, pipelines
from clregress.testfile.source import TestFile
from clregress.testfile.traps import describe_traps

_SCRATCH = Path("/clregress-scratch")  # the command makes a folder of its own in place of this


def _chosen(test: TestFile, driver: Driver, settings: Settings, script: list[Pipeline]) -> int:
    """The last pipeline with clrun up to the one that fails; if none does, the first."""
    candidates = [at for at, pipeline in enumerate(script) if pipeline.clrun]
    failed = run_test(test, driver, settings).failed_index if len(candidates) > 1 else None
    return max((at for at in candidates if at <= (failed or 0)), default=candidates[0])


def debug_command(
    test: TestFile, driver: Driver, settings: Settings, debugger: Sequence[str]
) -> str:
    if problems := describe_traps(test):
        raise UserError(problems)
    script = pipelines(test)
    index = _chosen(test, driver, settings, script)
    earlier = [each.commands for each in script[:index] if not each.leaves_nothing]
    steps = [
        [with_tools(each.substituted(test.path, _SCRATCH / "tmp"), driver, settings) for each in at]
        for at in [*earlier, [each for each in script[index].commands if each.is_clrun]]
    ]
    clrun = steps[-1][0]
    before, own = clrun.words[: clrun.program_index], clrun.words[clrun.program_index :]
    steps[-1] = [replace(clrun, words=(*before, *debugger, *own, "--debug"), redirects=())]
    return replay_command(steps, environment_for(driver, settings) | CACHES_OFF, _SCRATCH, False)
