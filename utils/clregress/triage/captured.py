"""A captured launch expects what one driver gave, and that driver may be the one that is wrong."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from clregress.compare.tally import tally
from clregress.compare.voters import Member, find_oclgrind, lineages, names
from clregress.drivers.identity import Identity
from clregress.plan.model import Plan
from clregress.support.layout import Tools
from clregress.testfile.inferred_features import inferred_features
from clregress.testfile.script import pipelines
from clregress.testfile.source import TestFile
from clregress.triage.compiler_paths import Cell
from clregress.triage.failure import Failure, misses_in
from clregress.triage.trial import Trial


@dataclass(frozen=True)
class Outvoted:
    trial: Trial  # expects what the other families give
    cells: list[Cell]
    recorded: Failure | None


def capturer_of(test: TestFile, panel: list[Member]) -> Member | None:
    """If it is not on the panel, it has a name and a family, but cannot be run."""
    if not (named := next(iter(test.field("Captured")), "")):
        return None
    platform, _, rest = named.partition(" / ")
    name, _, version = rest.rpartition(" / ")
    for member in panel:
        its = member.driver.identity
        if (its.platform, its.driver_version) == (platform, version):
            if its.device == name or not its.model:  # a CPU device is named after the host
                return member
    model = panel[0].driver
    is_cpu = re.search(r"cpu|processor|pthread|simulator|xeon|core\b", name, re.IGNORECASE)
    device = replace(model.device, platform=platform, device=name, driver_version=version)
    device = replace(device, opencl_version="", type="cpu" if is_cpu else "gpu")
    features = frozenset(inferred_features(test.text, ""))
    driver = replace(model, device=device, identity=Identity.of(device), features=features)
    return Member(f"the capturing driver ({named})", driver)


def with_oclgrind(panel: list[Member], tools: Tools) -> list[Member]:
    """For a panel with too few families to outvote a capture."""
    if "oclgrind" in lineages(panel) or (oclgrind := find_oclgrind(panel, tools)) is None:
        return panel
    both = [*panel, Member(f"oclgrind-{oclgrind.identity.version}", oclgrind)]
    return sorted(both, key=lambda member: member.driver.identity.order)


def _expecting(test: TestFile, plan: Plan, saved: list[Path]) -> TestFile:
    """No line of code moves."""
    files = {each.name: file for (_, _, _, each), file in zip(plan.outputs(), saved)}
    (command,) = pipelines(test)[0].commands
    words = list(command.arguments)
    for at, word in enumerate(words[:-1]):
        if word == "--expect":
            name = words[at + 1].partition("=")[0]
            words[at + 1] = f"{name}=@{str(files[name]).replace('%', '%%')}"
    old = {each.line for each in test.directives if each.label == "RUN"}
    lines = ["//" if number in old else line for number, line in enumerate(test.lines, 1)]
    return TestFile(test.path, "\n".join([*lines, f"// RUN: {command.with_arguments(words)}"]))


def _recorded(old: Trial, new: Trial, capturer: Member, dissent: Cell) -> Failure:
    """The capture's values, as a failure of the test that expects the majority's."""
    captured, plan, step = old.plans[0], new.plans[0], dissent.outcome.failed_step
    assert captured and plan and step
    files = []
    for number, (_, _, output, _) in enumerate(captured.outputs()):
        files.append(old.folder / f"captured-{number}.bin")
        files[-1].write_bytes(output.values or b"")
    groups = tally(misses_in(plan, files))
    return Failure(replace(dissent, member=capturer), step, plan, groups, is_recorded=True)


def outvote(trial: Trial, cells: list[Cell]) -> Outvoted | None:
    """If no other family bears the capture out, and two agree with each other."""
    capturer = capturer_of(trial.test, [cell.member for cell in cells])
    if capturer is None or len(trial.plans) != 1 or (plan := trial.plans[0]) is None:
        return None
    if len(plan.launches) != 1 or len(pipelines(trial.test)[0].commands) != 1:
        return None
    others = [cell for cell in cells if cell.member.lineage != capturer.lineage]
    dissent = {
        cell.member.lineage: cell
        for cell in others
        if (step := cell.outcome.failed_step) and step.ending.cause == "mismatch"
    }
    if any(cell.passed for cell in others) or len(dissent) < 2:
        return None
    for cell in list(dissent.values())[:-1]:
        if not (saved := trial.outputs(cell)):
            continue
        new = Trial(_expecting(trial.test, plan, saved), trial.tools, trial.folder)
        again = new.open([each.member for each in cells])
        agreeing = [each.member for each in again if each.passed]
        if len(lineages(agreeing) - {capturer.lineage}) >= 2:
            new.has_outvoted_capture = True
            new.notes.append(
                f"No other family gives the captured values; those of {names(agreeing)} stand in."
            )
            is_here = any(each.member is capturer for each in cells)
            return Outvoted(new, again, None if is_here else _recorded(trial, new, capturer, cell))
    return None
