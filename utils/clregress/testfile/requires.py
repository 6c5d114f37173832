"""REQUIRES and UNSUPPORTED lines: the names that they may use, and whether a device meets them."""

from functools import cache
from pathlib import Path

from lit.BooleanExpression import BooleanExpression

from clregress.support.files import read_text
from clregress.testfile.source import TestFile


@cache
def _names_in(folder: Path) -> frozenset[str]:
    path = folder / "features.txt"
    lines = read_text(path).splitlines() if path.is_file() else []
    return frozenset(line.partition("#")[0].strip() for line in lines)


def vocabulary(test: TestFile) -> frozenset[str]:
    """A features.txt in or above a test's folder adds a team's own extensions."""
    return _names_in(Path(__file__).parent).union(*map(_names_in, test.path.parents))


def why_unsupported(test: TestFile, features: frozenset[str]) -> str | None:
    for keyword, wanted in (("REQUIRES", True), ("UNSUPPORTED", False)):
        for condition in test.conditions(keyword):
            if BooleanExpression.evaluate(condition.text, set(features)) != wanted:
                return f"the device {'lacks' if wanted else 'has'} {condition.text}"
    return None
