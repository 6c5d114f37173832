"""Finds signed overflow, division by zero and casts out of range, which Oclgrind lets pass.

clang's sanitizers see neither vectors nor convert_T(), and Oclgrind cannot run their intrinsics. So
its bitcode is turned into text, a call to arithmetic_checks.cl goes before each such instruction,
and Oclgrind runs the result.
"""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from clregress.drivers.driver import Driver
from clregress.plan.query import plan_of
from clregress.run.ending import Ending
from clregress.support.files import read_text
from clregress.support.programs import capture, scratch_folder
from clregress.testfile.script import Pipeline, pipelines
from clregress.testfile.source import TestFile

_FAULTS = (
    "signed integer overflow",
    "integer division by zero, or of the lowest value by -1",
    "conversion of a float that the integer type cannot hold",
)
_TYPE = r"(?P<type><(?P<lanes>\d+) x (?P<lane>\w+)>|\w+)"
_VALUE = r"(?:<[^>]*>|[^\s,]+)"
_PLACE = r", !dbg (?P<place>!\d+)$"
_BINARY = re.compile(
    rf"= (?:(?P<wraps>add|sub|mul) nsw|(?P<sign>[su])(?:div|rem)) {_TYPE}"
    rf" (?P<a>{_VALUE}), (?P<b>{_VALUE}){_PLACE}"
)
_CAST = re.compile(rf"= fpto(?P<sign>[su])i {_TYPE} (?P<a>{_VALUE}) to i(?P<to>\d+){_PLACE}")
_CONVERT = re.compile(
    rf"@_Z\d+convert_(?P<sign>u?)(?P<to>char|short|int|long)\d*(?:_rt[enpz])?(?:Dv\d+_)?[fd]"
    rf"\({_TYPE}(?: noundef)? (?P<a>{_VALUE})\).*{_PLACE}"
)
_BITS = {"char": 8, "short": 16, "int": 32, "long": 64}


class _Unchecked(Exception):
    pass


def _calls(match: re.Match[str], line: int, label: str) -> Iterator[str]:
    """The instructions that check each lane of the one matched. `label` names new values."""
    parts = match.groupdict()
    scalar = parts["lane"] or parts["type"]
    if "to" in parts:
        bits = _BITS.get(parts["to"]) or int(parts["to"])
        lowest = 0 if parts["sign"] == "u" else -(2 ** (bits - 1))
        check, limits = "cast", [f"double {lowest}.0", f"double {lowest + 2**bits}.0"]
    else:
        check, limits = parts["wraps"] or f"{parts['sign']}div", []
    if scalar not in ("i8", "i16", "i32", "i64", "float", "double"):
        return
    for lane in range(int(parts["lanes"] or 1)):
        operands = []
        for name in sorted(parts.keys() & {"a", "b"}):
            value = f"%{label}.{name}{lane}" if parts["lanes"] else parts[name]
            if parts["lanes"]:
                yield f"{value} = extractelement {parts['type']} {parts[name]}, i32 {lane}"
            operands.append(f"{scalar} {value}")
        arguments = ", ".join([f"i32 {line}", *operands, *limits])
        yield f"call spir_func void @clregress_{check}_{scalar}({arguments}), !dbg {parts['place']}"


def instrumented(module: str, last_line: int) -> str:
    """`module` is LLVM's assembly. Code after `last_line` is that of the checks themselves."""
    line_of = dict(re.findall(r"^(!\d+) = !DILocation\(line: (\d+)", module, re.MULTILINE))
    result: list[str] = []
    for number, text in enumerate(module.split("\n")):
        match = _BINARY.search(text) or _CAST.search(text) or _CONVERT.search(text)
        if match and (line := int(line_of.get(match["place"], 0))) <= last_line:
            result += _calls(match, line, f"clregress{number}")
        result.append(text)
    return "\n".join(result)


def _build(test: TestFile, options: str, oclgrind: Driver, folder: Path) -> None:
    def step(*command: str) -> None:
        if capture(command, oclgrind.environment, cwd=folder).returncode != 0:
            raise _Unchecked(f"{Path(command[0]).name} failed on the kernel with checks added")

    checks = read_text(Path(__file__).with_name("arithmetic_checks.cl"))
    (folder / "checked.cl").write_text(f"{test.text}\n{checks}", encoding="utf-8")
    flags = (f"--options={options} -cl-opt-disable", "--build-only", "--save-binary=plain.bc")
    step(*oclgrind.clrun, "checked.cl", *flags)
    # Oclgrind reads only the bitcode of its own LLVM version, or an older one.
    version = re.search(rb"clang version (\d+)", (folder / "plain.bc").read_bytes())
    clang = f"clang-{int(version[1])}" if version else "clang"
    if not shutil.which(clang):
        raise _Unchecked(f"{clang} is not installed")
    convert = (clang, "-target", "spir64", "-w", "-emit-llvm", "-Xclang", "-disable-llvm-passes")
    step(*convert, "-S", "plain.bc", "-o", "plain.ll")
    module = instrumented(read_text(folder / "plain.ll"), len(test.lines))
    (folder / "checked.ll").write_text(module, encoding="utf-8")
    step(*convert, "-c", "checked.ll", "-o", "checked.bc")


def _output(test: TestFile, pipeline: Pipeline, oclgrind: Driver, folder: Path) -> str:
    plan = plan_of(oclgrind.tools, test, pipeline)
    if not plan or not pipeline.clrun or not plan.launches:
        return ""
    if len(plan.units) > 1:
        raise _Unchecked("the program is linked from several units")
    _build(test, " ".join([plan.options, *plan.units]), oclgrind, folder)
    arguments = pipeline.clrun.substituted(test.path, folder / "tmp").arguments
    # A command that loads a binary of its own finds the checked one in its place.
    if plan.binary.startswith("%t") and "/" not in plan.binary:
        shutil.copy(folder / "checked.bc", folder / plan.binary.replace("%t", "tmp"))
    else:
        arguments = ("--binary=checked.bc", *arguments)
    done = capture([*oclgrind.clrun, *arguments], oclgrind.environment, cwd=folder)
    if Ending.of(done.returncode).kind not in ("ok", "wrong"):
        raise _Unchecked(done.stderr.strip().rpartition("\n")[2])
    return done.stdout


def check_arithmetic(test: TestFile, oclgrind: Driver) -> tuple[str, str]:
    """What is wrong, and why not all was checked."""
    reports: set[tuple[int, int]] = set()
    obstacle = ""
    with scratch_folder() as scratch:
        for pipeline in pipelines(test):
            try:
                output = _output(test, pipeline, oclgrind, scratch)
            except _Unchecked as error:
                obstacle = f"its arithmetic could not be watched: {error}"
                continue
            found = re.findall(r"^clregress-arithmetic (\d+) ([012])$", output, re.MULTILINE)
            reports |= {(int(line), int(what)) for line, what in found}
    findings = (
        f"{test.path.name}:{line}: {_FAULTS[what]}\n  {test.lines[line - 1].strip()}"
        for line, what in sorted(reports)
        if line <= len(test.lines)
    )
    return "\n".join(findings), obstacle
