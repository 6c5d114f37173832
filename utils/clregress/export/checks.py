"""What a step's CHECK lines demand: values for its buffers, and lines of text."""

import re
from dataclasses import dataclass, field

from clregress.export.steps import Inexpressible, Step
from clregress.plan.model import Output, Variable
from clregress.plan.query import element_bytes
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.testfile.source import TestFile

_ELEMENTS = re.compile(r"(\w+)\[(\d+)(?:\.\.(\d+))?\] = (.*)")
_PATTERN = re.compile(r"\{\{(.*?)\}\}")
_MOST_BYTES = 64 << 20


@dataclass
class Checks:
    """A printed buffer that has no entry in `values` is compared as text."""

    values: dict[tuple[int, int], bytes] = field(default_factory=dict)  # by launch and variable
    lines: list[str] | None = None  # None: no text is compared
    are_patterns: bool = False
    counts_blanks: bool = False
    counts_empty_lines: bool = False


def _demands(test: TestFile, prefixes: list[str], counts_blanks: bool) -> list[str]:
    """The lines as FileCheck reads them. CHECK-NOT adds nothing, since no stray line passes."""
    for each in test.directives:
        if each.label in (f"{prefix}-SAME" for prefix in prefixes):
            raise Inexpressible(f"line {each.line}: {each.label}")
    lines = []
    for check in test.checks(prefixes):
        label, _, text = test.lines[check.line - 1].partition(":")
        if "LITERAL" in label and "{{" in text:
            raise Inexpressible(f"line {check.line}: a literal {{{{")
        if "LITERAL" not in label and "[[" in _PATTERN.sub("", text):
            raise Inexpressible(f"line {check.line}: FileCheck's [[variables]]")
        lines.append(text if counts_blanks else re.sub(r"[ \t]+", " ", text).strip(" "))
    return lines


def _as_regex(line: str) -> str:
    parts = _PATTERN.split(line)
    parts[::2] = [re.sub(r"[\\.[{()*+?^$|]", r"\\\g<0>", part) for part in parts[::2]]
    parts[1::2] = [f"({part})" for part in parts[1::2]]
    return f"^{''.join(parts)}$"


def _take_buffer(tools: Tools, lines: list[str], variable: Variable, is_bits: bool) -> bytes | None:
    """Takes the buffer's lines out. None unless they give a plain value for each element."""
    if variable.count * variable.element_size > _MOST_BYTES:
        return None
    first_line = f"{variable.name}[0"
    start = next((at for at, line in enumerate(lines) if line.startswith(first_line)), len(lines))
    texts: list[str] = []
    counts: list[int] = []
    covered = 0
    while covered < variable.count:
        match = _ELEMENTS.fullmatch(lines.pop(start)) if start < len(lines) else None
        if not match or (match[1], int(match[2])) != (variable.name, covered):
            return None
        texts.append(match[4])
        counts.append(int(match[3] or covered) + 1 - covered)
        covered += counts[-1]
    if covered != variable.count or any("{{" in text for text in texts):
        return None
    try:
        values = element_bytes(tools, variable, texts, is_bits)
    except UserError:  # no number, so the text cannot match either
        return None
    return b"".join(value * count for value, count in zip(values, counts))


def _summary(output: Output, variable: Variable) -> str:
    marks, lanes = output.ignore or b"", len(variable.components)
    count = variable.count - sum(all(marks[at : at + lanes]) for at in range(0, len(marks), lanes))
    return f"{variable.name}: {count} of {count} match"


def checks_of(test: TestFile, tools: Tools, step: Step) -> Checks:
    outputs = list(step.plan.outputs())
    printed = [each for each in outputs if each[2].is_printed]
    if step.filecheck is None or not step.plan.runs_something:
        if printed or step.plan.host:
            raise UserError(f"{test.path}:{step.pipeline.line}: nothing checks what clrun prints")
        return Checks()

    prefixes = step.filecheck.check_prefixes
    labels = [check.label for check in test.checks(prefixes)]
    are_adjacent = len(labels) > 1 and all(label.endswith("-NEXT") for label in labels[1:])
    checks = Checks(
        counts_blanks=any(word.endswith("-strict-whitespace") for word in step.filecheck.words),
        counts_empty_lines=are_adjacent or any(label.endswith("-EMPTY") for label in labels),
    )
    # What --expect prints says no more than its own comparison does.
    summaries = {_summary(output, variable) for _, _, output, variable in outputs}
    lines = [
        each for each in _demands(test, prefixes, checks.counts_blanks) if each not in summaries
    ]

    rest = list(lines)
    for number, launch, output, variable in printed:
        data = _take_buffer(tools, rest, variable, launch.bits)
        if data is None:
            checks.values, rest = {}, lines
            break
        checks.values[number, output.variable] = data
    prints = step.plan.host or ("printf" in test.code and not step.plan.ignore_printf)
    if rest or prints or len(checks.values) < len(printed):
        checks.are_patterns = any(map(_PATTERN.search, rest))
        checks.lines = list(map(_as_regex, rest)) if checks.are_patterns else rest
    return checks
