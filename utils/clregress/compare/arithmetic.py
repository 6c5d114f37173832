"""Finds signed overflow, division by zero and casts out of range, which Oclgrind lets pass.

clang's sanitizers see neither vectors nor convert_T(), and Oclgrind cannot run their intrinsics. So
its bitcode is turned into text, a call to arithmetic_checks.cl goes before each such instruction,
and Oclgrind runs the result.

Only overflow is undefined. The other two give some value, and are faults only if the output changes
when other values are put in their place.
"""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from clregress.compare.altered_test import printing_bits
from clregress.compare.transcript import lines_of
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
_OVERFLOW = 0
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
_HALF_TO_INTEGER = re.compile(
    r"fpto[su]i half|@_Z\d+convert_u?[cisl][a-z]+\d*(?:_rt.)?(?:Dv\d+_)?Dh"
)
_BITS = {"char": 8, "short": 16, "int": 32, "long": 64}
# For an unspecified result, as the bits of a 64-bit integer. A narrower one takes the top bits.
_SUBSTITUTES = (0, -1, 2**63 - 1, -(2**63))


class _Unchecked(Exception):
    pass


def _checked(match: re.Match[str], line: int, label: str, substitute: int | None) -> Iterator[str]:
    """The instruction matched, after a check of each lane. `label` names new values."""
    parts = match.groupdict()
    scalar, lanes = parts["lane"] or parts["type"], int(parts["lanes"] or 0)
    if scalar not in ("i8", "i16", "i32", "i64", "float", "double"):
        yield match.string
        return
    if "to" in parts:
        bits = _BITS.get(parts["to"]) or int(parts["to"])
        lowest = 0 if parts["sign"] == "u" else -(2 ** (bits - 1))
        check, limits = "cast", [f"double {lowest}.0", f"double {lowest + 2**bits}.0"]
    else:
        bits, check, limits = int(scalar[1:]), parts["wraps"] or f"{parts['sign']}div", []
    for lane in range(lanes or 1):
        operands = []
        for name in sorted(parts.keys() & {"a", "b"}):
            value = f"%{label}.{name}{lane}" if lanes else parts[name]
            if lanes:
                yield f"{value} = extractelement {parts['type']} {parts[name]}, i32 {lane}"
            operands.append(f"{scalar} {value}")
        arguments = ", ".join([f"i32 {line}", *operands, *limits])
        call = f"call spir_func i32 @clregress_{check}_{scalar}({arguments})"
        yield f"%{label}.fault{lane} = {call}, !dbg {parts['place']}"
    if substitute is None or parts.get("wraps"):
        yield match.string
    else:
        yield from _substituting(match.string, label, lanes, bits, substitute >> 64 - bits)


def _substituting(instruction: str, label: str, lanes: int, bits: int, value: int) -> Iterator[str]:
    """Puts `value` in each lane of the result whose check found a fault."""
    result, _, operation = instruction.partition(" = ")
    whole = f"<{lanes} x i{bits}>" if lanes else f"i{bits}"
    last = f"%{label}.result"
    yield f"{last} = {operation}"
    for lane in range(lanes or 1):
        name = f"%{label}.lane{lane}"
        changed = f"{name}.changed" if lanes else str(value)
        if lanes:
            yield f"{changed} = insertelement {whole} {last}, i{bits} {value}, i32 {lane}"
        yield f"{name}.is = icmp ne i32 %{label}.fault{lane}, 0"
        yield f"{name} = select i1 {name}.is, {whole} {changed}, {whole} {last}"
        last = name
    yield f"{result} = select i1 true, {whole} {last}, {whole} {last}"


def instrumented(module: str, last_line: int, substitute: int | None = None) -> str:
    """`module` is LLVM's assembly. Code after `last_line` is that of the checks themselves."""
    line_of = dict(re.findall(r"^(!\d+) = !DILocation\(line: (\d+)", module, re.MULTILINE))
    result: list[str] = []
    for number, text in enumerate(module.split("\n")):
        match = _BINARY.search(text) or _CAST.search(text) or _CONVERT.search(text)
        if match and (line := int(line_of.get(match["place"], 0))) <= last_line:
            result += _checked(match, line, f"clregress{number}", substitute)
        else:
            result.append(text)
    return "\n".join(result)


def _step(oclgrind: Driver, folder: Path, *command: str) -> None:
    if capture(command, oclgrind.environment, cwd=folder).returncode != 0:
        raise _Unchecked(f"{Path(command[0]).name} failed on the kernel with checks added")


def _disassemble(test: TestFile, options: str, oclgrind: Driver, folder: Path) -> tuple[str, ...]:
    """Writes plain.ll. Returns the command that converts between text and bitcode."""
    checks = read_text(Path(__file__).with_name("arithmetic_checks.cl"))
    (folder / "checked.cl").write_text(f"{test.text}\n{checks}", encoding="utf-8")
    flags = (f"--options={options} -cl-opt-disable", "--build-only", "--save-binary=plain.bc")
    _step(oclgrind, folder, *oclgrind.clrun, "checked.cl", *flags)
    # Oclgrind reads only the bitcode of its own LLVM version, or an older one.
    version = re.search(rb"clang version (\d+)", (folder / "plain.bc").read_bytes())
    clang = f"clang-{int(version[1])}" if version else "clang"
    if not shutil.which(clang):
        raise _Unchecked(f"{clang} is not installed")
    convert = (clang, "-target", "spir64", "-w", "-emit-llvm", "-Xclang", "-disable-llvm-passes")
    _step(oclgrind, folder, *convert, "-S", "plain.bc", "-o", "plain.ll")
    return convert


def _read_output(path: Path) -> tuple[set[tuple[int, int]], int]:
    """The checks' reports, and a hash of the other lines."""
    reports, rest = set(), 0
    for line in lines_of(path):
        if report := re.fullmatch(r"clregress-arithmetic (\d+) ([012])", line):
            reports.add((int(report[1]), int(report[2])))
        else:
            rest += hash(line)  # work-items print in any order
    return reports, rest


def _faults(
    test: TestFile, pipeline: Pipeline, oclgrind: Driver, folder: Path
) -> set[tuple[int, int]]:
    """Lines, each with an index into _FAULTS."""
    plan = plan_of(oclgrind.tools, test, pipeline)
    if not plan or not pipeline.clrun or not (plan.launches or plan.host):
        return set()
    if len(plan.units) > 1:
        raise _Unchecked("the program is linked from several units")
    convert = _disassemble(test, " ".join([plan.options, *plan.units]), oclgrind, folder)
    if _HALF_TO_INTEGER.search(read_text(folder / "plain.ll")):
        raise _Unchecked("it converts a half to an integer")
    written = pipeline.clrun.substituted(test.path, folder / "tmp").arguments
    # A command that loads a binary of its own finds the checked one in its place.
    has_own = plan.binary.startswith("%t") and "/" not in plan.binary
    binary = plan.binary.replace("%t", "tmp") if has_own else "checked.bc"
    command = [*oclgrind.clrun, *([] if has_own else [f"--binary={binary}"])]
    command += printing_bits(written, plan)

    def run(substitute: int | None) -> tuple[set[tuple[int, int]], int]:
        module = instrumented(read_text(folder / "plain.ll"), len(test.lines), substitute)
        (folder / "checked.ll").write_text(module, encoding="utf-8")
        _step(oclgrind, folder, *convert, "-c", "checked.ll", "-o", binary)
        with (folder / "output").open("wb") as output:
            done = capture(command, oclgrind.environment, cwd=folder, stdout=output)
        if Ending.of(done.returncode).kind not in ("ok", "wrong") and substitute is None:
            raise _Unchecked(done.stderr.strip().rpartition("\n")[2])
        return _read_output(folder / "output")

    reports, output = run(None)
    overflows = {each for each in reports if each[1] == _OVERFLOW}
    if reports == overflows or any(run(each)[1] != output for each in _SUBSTITUTES):
        return reports
    return overflows


def check_arithmetic(test: TestFile, oclgrind: Driver) -> tuple[str, str]:
    """What is wrong, and why not all was checked."""
    reports: set[tuple[int, int]] = set()
    obstacle = ""
    with scratch_folder() as scratch:
        for pipeline in pipelines(test):
            try:
                reports |= _faults(test, pipeline, oclgrind, scratch)
            except _Unchecked as error:
                obstacle = f"its arithmetic could not be watched: {error}"
    findings = (
        f"{test.path.name}:{line}: {_FAULTS[what]}\n  {test.lines[line - 1].strip()}"
        for line, what in sorted(reports)
        if line <= len(test.lines)
    )
    return "\n".join(findings), obstacle
