"""Writes output as CHECK lines, and leaves every other byte of the file alone."""

import codecs
import re

from clregress.testfile.script import Pipeline, pipelines
from clregress.testfile.source import TestFile
from clregress.testfile.traps import PLACEHOLDER

# What FileCheck, lit, lint or the compiler would obey.
_ACTIVE = re.compile(rf"\{{\{{|\[\[|[A-Z]:|END\.|{PLACEHOLDER}|(?:\\|\?\?/)\s*$")


def check_groups(test: TestFile) -> dict[str, list[Pipeline]]:
    """Each FileCheck prefix with the pipelines that use it."""
    groups: dict[str, list[Pipeline]] = {}
    for pipeline in pipelines(test):
        for prefix in pipeline.filecheck.check_prefixes if pipeline.filecheck else []:
            groups.setdefault(prefix, []).append(pipeline)
    return groups


def pattern_for(line: str) -> str:
    if not _ACTIVE.search(line):
        return line
    active = r"[{\[:.?\\]|(?<=FILL)_"
    return re.sub(active, lambda match: f"{{{{[{match[0]}]}}}}", line)


def _directives(prefix: str, users: list[Pipeline], output: str) -> list[str]:
    words = [word for each in users if each.filecheck for word in each.filecheck.words]
    # With --strict-whitespace a blank after the colon would be part of the pattern.
    is_strict = any(word.endswith("-strict-whitespace") for word in words)
    lines = (line if is_strict else line.strip() for line in output.split("\n") if line.strip())
    return [f"// {prefix}:{'' if is_strict else ' '}{pattern_for(line)}" for line in lines]


def rewritten(test: TestFile, content: bytes, outputs: dict[str, str]) -> bytes:
    """`content` is the file that `test` was read from; `outputs` is by prefix."""
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    lines = content.removeprefix(mark).splitlines(keepends=True)
    usual_ending = _ending(lines[0]) or b"\n"
    edited = dict(enumerate(lines, 1))
    groups = check_groups(test)
    for prefix, output in outputs.items():
        new = [line.encode() for line in _directives(prefix, groups[prefix], output)]
        old = [check.line for check in test.checks([prefix])]
        if not old:
            after = max(each.line for each in test.directives if each.label == "RUN")
            before = edited[after].removesuffix(ending := _ending(edited[after]))
            edited[after] = (ending or usual_ending).join([before, *new]) + ending
            continue
        # Line for line, so that prose between the checks stays where it was. The last takes all.
        for at, number in enumerate(old):
            line = lines[number - 1]
            indent, ending = line[: line.index(b"//")], _ending(line)
            share = [
                indent + each for each in (new[at:] if number == old[-1] else new[at : at + 1])
            ]
            edited[number] = (ending or usual_ending).join(share) + ending if share else b""
    return mark + b"".join(edited.values())


def with_checks(test: TestFile, outputs: dict[str, str]) -> str:
    return rewritten(test, test.text.encode(), outputs).decode()


def _ending(line: bytes) -> bytes:
    return line[len(line.rstrip(b"\r\n")) :]
