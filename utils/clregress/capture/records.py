"""What the layer in tools/capture/ writes of a launch or a build. Its text is bytes."""

from dataclasses import dataclass, field
from pathlib import Path

from clregress.support.files import read_json
from clregress.support.records import from_json


class NotCaptured(Exception):
    """Why a record gives no test."""


def printable(text: bytes) -> str:
    """For a comment or a terminal."""
    letters = text.decode(errors="replace").strip()
    return "".join(each if each.isprintable() else "?" for each in letters)


@dataclass(frozen=True)
class Unit:
    source: bytes
    options: bytes


@dataclass(frozen=True)
class Program:
    units: list[Unit]
    is_linked: bool
    link_options: bytes


@dataclass(frozen=True)
class Device:
    platform: bytes
    name: bytes
    version: bytes
    variables: bytes  # those that set up the driver, each ended by a NUL

    def __str__(self) -> str:
        return " / ".join(map(printable, (self.platform, self.name, self.version)))


@dataclass(frozen=True)
class Image:
    kind: int
    order: int
    channel: int
    region: list[int]


@dataclass(frozen=True)
class Memory:
    handle: int
    root: int  # the buffer that it is a part of, or else itself
    offset: int
    size: int
    flags: int
    image: Image | None = None

    def overlaps(self, other: "Memory") -> bool:
        ends = (self.offset + self.size, other.offset + other.size)
        return self.root == other.root and max(self.offset, other.offset) < min(ends)


@dataclass(frozen=True)
class Sampler:
    normalized: bool
    addressing: int
    filter: int


@dataclass(frozen=True)
class Argument:
    size: int
    value: bytes
    memory: Memory | None = None
    sampler: Sampler | None = None
    # What the driver tells of the parameter, if anything.
    name: bytes = b""
    type: bytes = b""
    space: int = 0
    access: int = 0
    qualifiers: int = 0


@dataclass(frozen=True)
class Content:
    handle: int
    file: bytes


@dataclass(frozen=True)
class Record:
    """A build has no kernel, and the number of the launch that follows it."""

    number: int
    program: Program
    device: Device
    error: int | None = None  # None if the driver never came back
    obstacle: bytes = b""
    kernel: bytes = b""
    global_: list[int] = field(default_factory=list)
    local: list[int] = field(default_factory=list)
    offset: list[int] = field(default_factory=list)
    arguments: list[Argument] = field(default_factory=list)
    before: list[Content] = field(default_factory=list)
    after: list[Content] = field(default_factory=list)


def record_files(folder: Path) -> list[Path]:
    found = [*folder.glob("launch-*.json"), *folder.glob("build-*.json")]
    return sorted(found, key=lambda path: int(path.stem.partition("-")[2]))


def read_record(path: Path) -> Record:
    return from_json(Record, read_json(path))
