"""Known-failure files: lines of `math/round-literal.cl,Fail`, and `#` comments."""

import csv
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from clregress.drivers.identity import Identity
from clregress.results.kinds import DRIVER_FAILURES, Kind
from clregress.results.result_file import Results
from clregress.support.errors import UserError
from clregress.support.files import read_text, write_file
from clregress.support.layout import KNOWN

_KINDS = {kind.value.lower(): kind for kind in (*DRIVER_FAILURES, Kind.FLAKE, Kind.SKIP)}
_COMMENT = re.compile(r"(^|\s)\s*#.*")


@dataclass(frozen=True)
class _Line:
    text: str
    comment: str
    entry: tuple[str, Kind] | None


def _entry(body: str) -> tuple[str, Kind]:
    fields = [each.strip() for each in next(csv.reader([body], skipinitialspace=True))]
    if len(fields) != 2 or not fields[0]:
        raise ValueError(f"expected NAME,KIND, as in math/round-literal.cl,Fail, not '{body}'")
    if fields[1].lower() not in _KINDS:
        raise ValueError(f"'{fields[1]}' is not one of: {', '.join(map(str, _KINDS.values()))}")
    return fields[0], _KINDS[fields[1].lower()]


def _parse(text: str, origin: Path) -> list[_Line]:
    lines = []
    first_listed: dict[str, int] = {}
    for number, line in enumerate(text.removesuffix("\n").split("\n") if text else [], 1):
        comment = _COMMENT.search(line)
        body = line[: comment.start() if comment else None].strip()
        try:
            entry = _entry(body) if body else None
        except (ValueError, csv.Error) as error:
            raise UserError(f"{origin}:{number}: {error}") from error
        if entry and (first := first_listed.setdefault(entry[0], number)) != number:
            raise UserError(f"{origin}:{number}: {entry[0]} is already listed on line {first}")
        lines.append(_Line(line, comment[0] if comment else "", entry))
    return lines


def read_known(path: Path) -> dict[str, Kind]:
    return dict(line.entry for line in _parse(read_text(path), path) if line.entry)


def _format(name: str, kind: Kind) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="").writerow([name, kind.value])
    if _COMMENT.search(name):
        raise UserError(f"'{name}' cannot be listed, since its # would start a comment")
    return text.getvalue()


def updated_known(path: Path, measured: Mapping[str, Kind], roots: list[Path], heading: str) -> str:
    """The file's new text.

    Comments stay. So do the lines of tests that were not measured, and Flake and Skip lines,
    which one run cannot disprove.
    """
    old = _parse(read_text(path) if path.exists() else f"# {heading}", path)
    lines = []
    for line in old:
        if line.entry is None:
            lines.append(line.text)
            continue
        name, listed = line.entry
        now = listed if listed in (Kind.FLAKE, Kind.SKIP) else measured.get(name, listed)
        if is_test(name, roots) and now in _KINDS.values():
            lines.append(line.text if now == listed else _format(name, now) + line.comment)
        elif line.comment:
            lines.append(f"# {name}: {line.comment.lstrip().removeprefix('#').strip()}")
    unlisted = measured.keys() - {line.entry[0] for line in old if line.entry}
    lines += [_format(n, measured[n]) for n in sorted(unlisted) if measured[n] in _KINDS.values()]
    return "".join(f"{line}\n" for line in lines)


def shipped_known(identity: Identity, suffix: str = "") -> Path:
    return KNOWN / f"{identity.id}{suffix}.txt"


def is_test(name: str, roots: list[Path]) -> bool:
    return any((root / name).is_file() for root in roots)


def check_can_save(path: Path, roots: list[Path]) -> None:
    listed = read_known(path) if path.exists() else {}
    if listed and not any(is_test(name, roots) for name in listed):
        raise UserError(
            f"{path} lists no test of {' or '.join(map(str, roots))}, so saving would empty it: "
            "give each suite a file of its own, or delete those lines"
        )


def save_known(path: Path, results: Results, roots: list[Path]) -> None:
    if not results.is_sound:
        raise UserError(f"{path} was left as it is, since tests were broken or did not run")
    heading = f"Measured on {results.driver}."
    write_file(path, updated_known(path, results.measured_kinds(), roots, heading))
