"""The text of a captured test."""

from collections.abc import Sequence

from clregress.capture.program import ProgramText
from clregress.capture.quoting import inert_prose, shell_word
from clregress.capture.records import Record, printable

_GUARD = "captured from an application; the expected values are one driver's, and may be wrong."


def _title(record: Record) -> str:
    if not record.kernel:
        ending = "never ended" if record.error is None else f"failed with error {record.error}"
        return f"The application's build before launch {record.number} {ending}."
    subject = f"Launch {record.number} of the application, kernel {printable(record.kernel)},"
    if record.error is None:
        return f"{subject} never ended."
    if record.error:
        return f"{subject} failed with error {record.error}."
    return f"{subject} gives other results than it did when captured."


def text_of(
    record: Record,
    program: ProgramText,
    features: Sequence[str],
    flags: Sequence[Sequence[str]],
    remarks: Sequence[str] = (),
) -> str:
    """`flags` are in groups, one for each line."""
    prose = [_title(record), "", f"Guard: {_GUARD}", f"Captured: {record.device}", *remarks, ""]
    lines = list(map(inert_prose, prose))
    lines += [f"REQUIRES: {', '.join(features)}"] if features else []
    first = ["%clrun", "%s", *program.flags]
    first += ["--ignore-printf"] if program.can_print and record.kernel else []
    command = " \\\n// RUN:   ".join(" ".join(map(shell_word, each)) for each in (first, *flags))
    header = "".join(f"// {line}".rstrip() + "\n" for line in (*lines, f"RUN: {command}"))
    return f"{header}\n{program.text}"
