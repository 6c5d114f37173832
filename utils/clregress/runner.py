"""Runs one test on one driver and says how it ended. lit and all commands come through here."""

import os
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from clregress import lint
from clregress.driver import Driver, cold_caches
from clregress.features import why_unsupported
from clregress.kinds import BY_CLRUN_STATUS, Kind
from clregress.script import Command, Pipeline, pipelines
from clregress.shell import Finished, Shell, read_start
from clregress.testfile import TestFile

# By itself FileCheck takes 89.5 for 89, and passes lines that nobody checked. Without
# --allow-empty, a driver that prints nothing would look like a broken test.
FILECHECK_OPTS = "--match-full-lines --implicit-check-not={{.}} --allow-empty"
OCLGRIND_FATAL = "OCLGRIND FATAL ERROR"

_NOT_TRANSLATED = "clrun-spirv could not translate"
_COMPARERS = ("FileCheck", "diff", "cmp")
_SELF_CHECKED = re.compile(r"\w+: \d+ of \d+ match|build failed as expected")


@dataclass(frozen=True)
class Settings:
    via: str = "source"
    options: str = ""
    flags: tuple[str, ...] = ()  # for every clrun command
    environment: Mapping[str, str] = field(default_factory=dict)
    # Variables for one pipeline only, by its index.
    step_environment: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    keep_going: bool = False  # run the pipelines after a failed one too

    @property
    def clrun_flags(self) -> list[str]:
        via = [f"--via={self.via}"] if self.via != "source" else []
        return [*via, *([f"--options={self.options}"] if self.options else []), *self.flags]


@dataclass(frozen=True)
class Step:
    """What one pipeline did."""

    pipeline: Pipeline
    command: str  # ready to paste into a shell
    kind: Kind
    reason: str
    stdout: str  # clrun's
    stderr: str  # clrun's, or that of the command at fault
    checked: str  # what FileCheck was given
    checker_log: str
    oclgrind_log: str


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    reason: str = ""
    steps: tuple[Step, ...] = ()

    @property
    def failed_index(self) -> int | None:
        return next((at for at, step in enumerate(self.steps) if step.kind != Kind.PASS), None)

    @property
    def failed_step(self) -> Step | None:
        return None if self.failed_index is None else self.steps[self.failed_index]


def run_test(test: TestFile, driver: Driver, settings: Settings | None = None) -> Outcome:
    settings = settings or Settings()
    if problems := lint.traps(test):
        lines = (f"{test.path}:{problem.line}: {problem.message}" for problem in problems)
        return Outcome(Kind.BROKEN, "\n".join(lines))
    if reason := why_unsupported(test, driver.features):
        return Outcome(Kind.UNSUPPORTED, reason)

    steps: list[Step] = []
    with tempfile.TemporaryDirectory(prefix="clregress-", ignore_cleanup_errors=True) as scratch:
        shell = Shell(Path(scratch), _environment(driver, settings))
        for index, pipeline in enumerate(pipelines(test)):
            steps.append(_run_step(test, driver, settings, shell, index, pipeline))
            if steps[-1].kind != Kind.PASS and not settings.keep_going:
                break
    decisive = next((step for step in steps if step.kind != Kind.PASS), steps[-1])
    return Outcome(decisive.kind, decisive.reason, tuple(steps))


def _environment(driver: Driver, settings: Settings) -> dict[str, str]:
    """All that the user set is handed on, or another driver would be tested."""
    folders = (driver.tools.bin, driver.environment.get("PATH", os.defpath))
    return {
        **driver.environment,
        "PATH": os.pathsep.join(map(str, (*folders, driver.tools.filecheck.parent))),
        "FILECHECK_OPTS": FILECHECK_OPTS,
        "LC_ALL": "C",  # for sort
        **settings.environment,
    }


def _run_step(
    test: TestFile, driver: Driver, settings: Settings, shell: Shell, index: int, pipeline: Pipeline
) -> Step:
    own_folder = shell.scratch / f"step-{index}"
    own_folder.mkdir()
    log = own_folder / "oclgrind.log"
    variables = {
        **cold_caches(own_folder),
        "OCLGRIND_LOG": str(log),
        **settings.step_environment.get(index, {}),
    }
    commands = [
        _with_tools(command.substituted(test.path, shell.scratch / "tmp"), driver, settings)
        for command in pipeline.commands
    ]
    finished = shell.run(commands, variables)
    oclgrind_log = read_start(log)
    kind, reason, culprit = _judge(pipeline, finished, oclgrind_log)
    if settings.via == "spirv" and _NOT_TRANSLATED in reason:
        kind = Kind.UNSUPPORTED  # neither the test nor the driver is at fault

    nothing = Finished(0, "", "")
    position = {command: at for at, command in enumerate(pipeline.commands)}
    clrun = finished[position[pipeline.clrun]] if pipeline.clrun else nothing
    checker = position[pipeline.filecheck] if pipeline.filecheck else None
    return Step(
        pipeline=pipeline,
        command=" | ".join(map(str, commands)).replace(f"{shell.scratch}/", ""),
        kind=kind,
        reason=reason,
        stdout=clrun.stdout,
        stderr=(culprit or clrun).stderr,
        checked=finished[checker - 1].stdout if checker else "",
        checker_log="" if checker is None else finished[checker].stderr,
        oclgrind_log=oclgrind_log,
    )


def _with_tools(command: Command, driver: Driver, settings: Settings) -> Command:
    """By their full paths, so that the command can be pasted where they are not on PATH."""
    if command.is_clrun:
        program = (*driver.clrun, *settings.clrun_flags)
    elif command.program == "FileCheck":
        program = (str(driver.tools.filecheck),)
    else:
        return command
    before = command.words[: command.program_index]
    return Command((*before, *program, *command.arguments), command.redirects)


def _judge(
    pipeline: Pipeline, finished: list[Finished], oclgrind_log: str
) -> tuple[Kind, str, Finished | None]:
    """Asks each command, since the pipeline's own status would show a crash as FileCheck's."""
    failures = [pair for pair in zip(pipeline.commands, finished) if pair[1].status != 0]
    for command, done in failures:
        last_words = done.stderr.strip().rpartition("\n")[2]
        if command.is_clrun and last_words.startswith("clrun: device: the device lacks "):
            return Kind.UNSUPPORTED, last_words, done  # a host part's NEED
        if command.is_clrun:
            return BY_CLRUN_STATUS.get(done.status, Kind.BROKEN), last_words, done
        if command.program not in _COMPARERS or done.status != 1:
            return Kind.BROKEN, f"{command.program} ended with status {done.status}", done
    # Oclgrind's errors reach neither a return code nor an event.
    if OCLGRIND_FATAL in oclgrind_log:
        return Kind.FAIL, "Oclgrind gave up, so the kernel was not checked", None
    if failures:
        return Kind.FAIL, f"the output is wrong, says {failures[0][0].program}", None
    if oclgrind_log.strip():
        return Kind.FAIL, "Oclgrind found an error in the kernel", None
    if pipeline.clrun and not pipeline.commands[-1].stdout_file:
        if not all(map(_SELF_CHECKED.fullmatch, finished[-1].stdout.splitlines())):
            return Kind.BROKEN, "nothing checks what clrun printed; pipe it to FileCheck", None
    return Kind.PASS, "", None
