"""The file in which the application's processes count, as tools/capture/ledger.cpp has it."""

import struct
from dataclasses import dataclass
from pathlib import Path

from clregress.capture.records import printable
from clregress.support.errors import UserError

NO_LIMIT = 2**63
_HEAD = struct.Struct("8Q")
_ROW = struct.Struct("4Q128s96s")
_SIZE = _HEAD.size + 16384 * _ROW.size


@dataclass(frozen=True, order=True)
class LeftOut:
    first: int  # launch numbers; 0 for what is no launch
    last: int
    count: int
    what: str
    why: str


@dataclass(frozen=True)
class Ledger:
    processes: int
    launches: int
    left_out: list[LeftOut]


def create_ledger(path: Path, byte_limit: int, kernel_limit: int) -> None:
    head = _HEAD.pack(0, 0, 0, 0, min(byte_limit, NO_LIMIT), min(kernel_limit, NO_LIMIT), 0, 0)
    # With no holes, since a full disk would kill the application as it wrote to one.
    path.write_bytes(head.ljust(_SIZE, b"\0"))


def read_ledger(path: Path) -> Ledger:
    data = path.read_bytes()
    if len(data) != _SIZE:
        raise UserError(f"{path} is cut short")
    processes, launches, *_, unlisted, _ = _HEAD.unpack_from(data)
    left_out = [
        LeftOut(first, last, count, *(printable(text.rstrip(b"\0")) for text in (what, why)))
        for _, count, first, last, what, why in _ROW.iter_unpack(data[_HEAD.size :])
        if why[0]
    ]
    if unlisted:
        left_out.append(LeftOut(0, 0, unlisted, "further kernels", "too many names to list"))
    return Ledger(processes, launches, left_out)
