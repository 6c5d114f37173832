"""Turns a pasted kernel into a test with placeholders."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from clregress.author import paste, signature, string_literals
from clregress.author.signature import Kernel, Parameter, Parsed
from clregress.support.errors import UserError
from clregress.support.files import read_text
from clregress.testfile.inferred_features import inferred_features
from clregress.testfile.kernel_text import bare_code, formatted
from clregress.testfile.requires import vocabulary
from clregress.testfile.source import TestFile
from clregress.testfile.traps import PLACEHOLDER

LARGEST_KERNEL = 256 * 1024

_COLUMNS = 100
_WORK_ITEMS = r"\bget_\w+_(?:id|size)\b|\bget_num_groups\b"
_WORK_GROUPS = r"\bget_(?:local|group|num)_\w+|barrier\b|\b(?:__)?local\b|(?:work|sub)_group_"


@dataclass(frozen=True)
class Skeleton:
    text: str
    notes: list[str]


def _compile(path: Path, pasted: str, options: str) -> tuple[str, str, Parsed]:
    """The first reading that compiles, as source, options and kernels; else the plain one."""
    sources = dict.fromkeys((pasted, paste.without_entities(pasted)))
    newer = [] if "-cl-std=" in options else [f"{options} -cl-std=CL2.0".strip()]
    failed = []
    for source in (paste.clean(path, each) for each in sources):
        for each in (options, *newer):
            parsed = signature.parse(source, each)
            if not parsed.errors:
                return source, each, parsed
            failed.append((source, each, parsed))
    return failed[0]


def _choose(path: Path, kernels: list[Kernel], wanted: str | None) -> Kernel:
    if not kernels:
        raise UserError(f"{path} defines no kernel")
    for kernel in kernels:
        if wanted in (None, kernel.name):
            return kernel
    raise UserError(f"{path} has no kernel '{wanted}', only: {' '.join(k.name for k in kernels)}")


def _quoted(word: str) -> str:
    return shlex.quote(word) if re.search(r"[^\w\[\]:=,.+/-]", word) else word


def _flags(parameter: Parameter) -> list[str]:
    name, element = parameter.name, parameter.type or PLACEHOLDER
    if parameter.space == "sampler":
        return [f"--sampler {name}={PLACEHOLDER}"]
    image = []
    if parameter.space == "image":
        image, element = [f"--image {name}={element},{PLACEHOLDER}"], PLACEHOLDER
    if parameter.space == "local":
        flag, rest = "--local-mem", f"[{PLACEHOLDER}]"
    elif parameter.space == "value":
        flag, rest = "--scalar", f"={PLACEHOLDER}"
    elif parameter.is_written and not parameter.is_read:
        flag, rest = "--out", f"[{PLACEHOLDER}]"
    else:
        flag, rest = "--inout" if parameter.is_written else "--in", f"={PLACEHOLDER}"
    return [f"{flag} {_quoted(f'{name}:{element}{rest}')}", *image]


def _run_lines(code: str, options: str, kernel: Kernel, is_alone: bool) -> list[str]:
    flags = [f"--options={_quoted(options.replace('%', '%%'))}"] if options else []
    flags += [] if is_alone else [f"--kernel {kernel.name}"]
    if kernel.fixes_group_size or re.search(f"{_WORK_ITEMS}|{_WORK_GROUPS}|atom", code):
        flags.append(f"--global {PLACEHOLDER}")
    if re.search(_WORK_GROUPS, code) and not kernel.fixes_group_size:
        flags.append(f"--local {PLACEHOLDER}")
    flags += [flag for parameter in kernel.parameters for flag in _flags(parameter)]
    lines = ["// RUN: %clrun %s"]
    for flag in [*flags, "| FileCheck %s"]:
        if len(f"{lines[-1]} {flag} \\") > _COLUMNS:
            lines[-1] += " \\"
            lines.append("// RUN:  ")
        lines[-1] += f" {flag}"
    return lines


def make_skeleton(path: Path, destination: Path, options: str, wanted: str | None) -> Skeleton:
    if path.is_file() and path.stat().st_size > LARGEST_KERNEL:
        raise UserError(f"{path} is larger than {LARGEST_KERNEL // 1024} KiB; cut it down first")
    pasted = read_text(path)
    if TestFile(path, pasted).joined("RUN"):
        raise UserError(f"{path} has RUN lines, so it is a test already")
    notes = []
    if (spelt := string_literals.spelt_kernel(path, pasted)) is not None:
        pasted = spelt
        notes.append("took the kernel out of its string literals")
    source, options, parsed = _compile(path, pasted, " ".join(options.splitlines()))
    if parsed.errors:
        errors = parsed.errors.replace("<stdin>", str(path))
        raise UserError(f"the kernel does not compile; does it need --options=-D...?\n{errors}")
    kernel = _choose(path, parsed.kernels, wanted)

    notes += ["undid what a web page did to the text"] if source != pasted else []
    if len(parsed.kernels) > 1 and not wanted:
        notes.append(f"the RUN line launches {kernel.name}; --kernel chooses another")
    needed = inferred_features(source, options)
    known = vocabulary(TestFile(destination.absolute(), ""))
    notes += [f"if {each} exists, add it to features.txt" for each in needed if each not in known]
    lines = [
        f"// {PLACEHOLDER}: the symptom, in one sentence.",
        "//",
        *(f"// {field}: {PLACEHOLDER}" for field in ("Report", "Driver", "Seen")),
        "//",
        f"// {PLACEHOLDER}: what triggers the bug, and why the checked values are right.",
        "//",
        *([f"// REQUIRES: {', '.join(needed)}"] if needed else []),
        *_run_lines(bare_code(source), options, kernel, len(parsed.kernels) == 1),
        f"// CHECK: {PLACEHOLDER}",
        "",
        # A kernel whose lines fit stays as its reporter wrote it.
        (source if max(map(len, source.split("\n"))) <= _COLUMNS else formatted(source)).strip(),
    ]
    return Skeleton("\n".join(lines) + "\n", notes)
