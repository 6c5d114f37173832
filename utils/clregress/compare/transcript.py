"""Output of any size, read line by line from the files in which a run kept it."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from clregress.compare.differences import ELEMENT, Row
from clregress.run.failure_text import MISS, fits

# What --expect prints before a buffer's misses.
MATCH_COUNT = re.compile(r"(\w+): (\d+) of (\d+) match")

_LONGEST_LINE = 1 << 23  # more than the largest struct takes; a longer line comes in pieces


def lines_of(path: Path | None) -> Iterator[str]:
    """As FileCheck sees them: without blank lines, and with single blanks."""
    if path is None:
        return
    with path.open(encoding="utf-8", errors="replace") as file:
        while line := file.readline(_LONGEST_LINE):
            if squeezed := " ".join(line.split()):
                yield squeezed


@lru_cache(maxsize=1024)
def digest(path: Path | None) -> str:
    summary = hashlib.sha256()
    for line in lines_of(path):
        summary.update(f"{line}\n".encode())
    return summary.hexdigest()


def by_element(lines: Iterable[str]) -> Iterator[str]:
    """Undoes --collapse, and drops what --expect says."""
    for line in lines:
        if ".." in line and (run := ELEMENT.fullmatch(line)) and run[3]:
            indexes = range(int(run[2]), int(run[3]) + 1)
            yield from (f"{run[1]}[{index}] = {run[4]}" for index in indexes)
        elif not MISS.fullmatch(line) and not MATCH_COUNT.fullmatch(line):
            yield line


def unequal_rows(printed: Iterable[str], right: Iterable[str]) -> Iterator[Row]:
    """`right` may hold FileCheck's patterns. A missing or a stray line has an empty partner."""
    for line, pattern in zip_longest(by_element(printed), by_element(right), fillvalue=""):
        if line != pattern and not ("{{" in pattern and fits(pattern, line)):
            yield line, pattern
