"""Asks clrun what a command line or a value means, so that only clrun parses them."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from clregress.plan.model import DataFile, Launch, Plan, Variable
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.support.programs import capture, scratch_folder
from clregress.support.records import from_json
from clregress.testfile.script import Pipeline
from clregress.testfile.source import TestFile

_VALUES_AT_ONCE = 500


def parse_arguments(tools: Tools, arguments: Sequence[str]) -> Plan:
    done = capture([tools.clrun, "--print-plan", *arguments])
    if done.returncode != 0 or not done.stdout.startswith("{"):
        raise UserError(done.stderr.strip() or "this clrun command runs nothing")
    plan = from_json(Plan, json.loads(done.stdout))
    return replace(plan, launches=list(map(_with_data, plan.launches)))


def _with_data(launch: Launch) -> Launch:
    """clrun only names a data file, which may be too large to list."""

    def read(file: DataFile | None, listed: bytes | None) -> bytes | None:
        try:
            return Path(file.path).read_bytes()[file.offset :] if file else listed
        except OSError as error:
            raise UserError(f"cannot read {error.filename}: {error.strerror}") from error

    arguments = [replace(each, values=read(each.file, each.values)) for each in launch.arguments]
    outputs = [
        replace(o, values=read(o.file, o.values), ignore=read(o.ignore_file, o.ignore))
        for o in launch.outputs
    ]
    return replace(launch, arguments=arguments, outputs=outputs)


def parse_at_any_size(tools: Tools, arguments: Sequence[str]) -> Plan:
    """Even with more values than clrun lists."""
    with scratch_folder() as scratch:
        return parse_arguments(tools, [f"--values-folder={scratch}", *arguments])


def plan_of(tools: Tools, test: TestFile, pipeline: Pipeline) -> Plan | None:
    """None if the pipeline does not run clrun. `%t` stays as it is."""
    if pipeline.clrun is None:
        return None
    return parse_arguments(tools, pipeline.clrun.substituted(test.path, Path("%t")).arguments)


def host_header(tools: Tools) -> str:
    return capture([tools.clrun, "--print-host-header"], check=True).stdout


def element_bytes(tools: Tools, variable: Variable, texts: list[str], as_bits: bool) -> list[bytes]:
    """Of elements as clrun prints them, with or without --bits."""
    spelt = (text.replace("0x", "bits:0x") if as_bits else text for text in texts)
    flags = [f"--scalar=v{at}:{variable.type}={text}" for at, text in enumerate(spelt)]
    values: list[bytes] = []
    for start in range(0, len(flags), _VALUES_AT_ONCE):
        plan = parse_arguments(tools, ["values.cl", *flags[start : start + _VALUES_AT_ONCE]])
        values += [each.values or b"" for each in plan.launches[0].arguments]
    return values
