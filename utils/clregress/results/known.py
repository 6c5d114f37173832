"""Known-failure files. docs/formats.md describes them.

People edit the lines such as `math/round-literal.cl,Fail`. What else a run measured stands in
lines that start with `#@`, which are comments to a reader of format 1.
"""

import csv
import io
import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path

from clregress.drivers.identity import Identity
from clregress.results.baseline import Measured
from clregress.results.kinds import DRIVER_FAILURES, Kind
from clregress.support.errors import UserError
from clregress.support.files import read_text
from clregress.support.layout import CORPUS, KNOWN

FORMAT = 2
FACT = "#@"
LISTABLE = (*DRIVER_FAILURES, Kind.FLAKE, Kind.SKIP)

_COMMENT = re.compile(r"(^|\s)\s*#.*")


@dataclass(frozen=True)
class Line:
    text: str
    comment: str = ""
    entry: tuple[str, Kind] | None = None


@dataclass
class KnownFile:
    lines: list[Line] = field(default_factory=list)  # without the facts
    driver: list[str] = field(default_factory=list)  # as `describe_driver` gives it
    roots: list[Path] = field(default_factory=list)  # the folders that names are relative to
    measured: dict[str, Measured] = field(default_factory=dict)

    @property
    def listed(self) -> dict[str, Kind]:
        return dict(line.entry for line in self.lines if line.entry)


def describe_driver(driver: Identity, via: str, options: str) -> list[str]:
    """All that a baseline belongs to. It outlives the driver's version."""
    return [driver.family, driver.kind, driver.model, via, " ".join(options.split())]


def shipped_known(identity: Identity, suffix: str = "") -> Path:
    return KNOWN / f"{identity.id}{suffix}.txt"


def is_test(name: str, roots: list[Path]) -> bool:
    return not name.startswith(("/", "../")) and any((root / name).is_file() for root in roots)


def _fields(text: str) -> list[str]:
    return [each.strip() for each in next(csv.reader([text], skipinitialspace=True), [])]


def joined(*fields: str) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="").writerow(fields)
    return text.getvalue()


def _entry(body: str) -> tuple[str, Kind]:
    fields = _fields(body)
    if len(fields) != 2 or not fields[0]:
        raise ValueError(f"expected NAME,KIND, as in math/round-literal.cl,Fail, not '{body}'")
    if fields[1].capitalize() not in LISTABLE:
        raise ValueError(f"'{fields[1]}' is not one of: {', '.join(LISTABLE)}")
    return posixpath.normpath(fields[0]), Kind(fields[1].capitalize())


def entry_line(name: str, kind: Kind, comment: str = "") -> Line:
    if _COMMENT.search(name) or "\n" in name:
        raise UserError(f"{name!r} cannot be listed, since a # or a line end would cut it short")
    return Line(joined(name, kind.value) + comment, comment, (name, kind))


def _add_fact(known: KnownFile, text: str, path: Path) -> None:
    match _fields(text):
        case ["format", number]:
            if number != str(FORMAT):
                raise ValueError(f"this is format {number}; this release reads up to {FORMAT}")
        case ["driver", *driver] if len(driver) == 5:
            known.driver = driver
        case ["corpus"]:
            known.roots.append(CORPUS)
        case ["folder", folder]:
            known.roots.append((path.resolve().parent / folder).resolve())
        case ["test", name, kind, digest, *symptoms]:
            known.measured[name] = Measured(Kind(kind.capitalize()), digest, tuple(symptoms))
        case _:
            raise ValueError(f"--save-known did not write '{FACT}{text}'")


def read_known_file(path: Path) -> KnownFile:
    text = read_text(path)
    has_facts = re.search(rf"^\s*{FACT}format,", text, re.MULTILINE)
    known = KnownFile()
    first_listed: dict[str, int] = {}
    for number, line in enumerate(text.removesuffix("\n").split("\n") if text else [], 1):
        comment = _COMMENT.search(line)
        body = line[: comment.start() if comment else None].strip()
        try:
            if has_facts and line.lstrip().startswith(FACT):
                _add_fact(known, line.strip().removeprefix(FACT), path)
                continue
            entry = _entry(body) if body else None
        except (ValueError, csv.Error) as error:
            raise UserError(f"{path}:{number}: {error}") from error
        if entry and (first := first_listed.setdefault(entry[0], number)) != number:
            raise UserError(f"{path}:{number}: {entry[0]} is already listed on line {first}")
        known.lines.append(Line(line, comment[0] if comment else "", entry))
    return known


def read_known(path: Path) -> dict[str, Kind]:
    return read_known_file(path).listed


def all_roots(known: KnownFile, roots: list[Path]) -> list[Path]:
    """A baseline of the corpus and a team's folder also serves a run of only one of them."""
    has_own = any(root != CORPUS for root in roots)
    return sorted({*roots, *(root for root in known.roots if root == CORPUS or not has_own)})
