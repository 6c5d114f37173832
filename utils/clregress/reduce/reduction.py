"""Judges candidates, and keeps the smallest good one on disk."""

import threading
import time
from pathlib import Path

from clregress.reduce.code import describe_size, is_balanced, laid_out, size, tokens
from clregress.reduce.conditions import Condition
from clregress.reduce.result import Result
from clregress.support.errors import UserError
from clregress.testfile.header import split_header
from clregress.testfile.requires import vocabulary
from clregress.testfile.source import TestFile


class Reduction:
    def __init__(
        self, test: TestFile, conditions: list[Condition], result: Result, scratch: Path
    ) -> None:
        self.header, self.original = split_header(test)
        self.best = self.original
        self._conditions = conditions
        self._result = result
        self._folder = stand_in_folder(test, scratch / "candidates", "%S" in test.text)
        self._verdicts = {tokens(self.original): True}
        self._must_balance = is_balanced(self.original)  # macros can hide a bracket
        self._lock = threading.Lock()
        self._start = self._last_shown = time.monotonic()
        if not self._holds(self.original):
            raise UserError("a copy of the test ends otherwise: it is flaky, or needs its own name")
        self._save(self.original)

    def go_on_from(self, code: str) -> None:
        """Even if it is larger, as it is with its headers in it."""
        if self.is_interesting(code):
            self.best = code
            self._save(code)

    def is_interesting(self, code: str) -> bool:
        key = tokens(code)
        if key not in self._verdicts:
            is_nonsense = self._must_balance and not is_balanced(code)
            self._verdicts[key] = not is_nonsense and self._holds(code)
        with self._lock:
            if improves := self._verdicts[key] and size(code) < size(self.best):
                self._save(laid_out(code))
                self.best = code
            if time.monotonic() - self._last_shown > (2 if improves else 15):
                self._show_progress()
        return self._verdicts[key]

    def finish(self) -> str:
        """Returns the kernel as it was saved. A bug may depend on the layout, so that is tried."""
        tidy = laid_out(self.best)
        final = tidy if self._holds(tidy) else self.best
        self._save(final)
        return final

    def _holds(self, code: str) -> bool:
        path = self._folder / f"candidate-{threading.get_ident()}.cl"
        candidate = TestFile(path, self._whole(code))
        path.write_text(candidate.text, encoding="utf-8")
        return all(condition.holds(candidate) for condition in self._conditions)

    def _whole(self, code: str) -> str:
        return f"{self.header}\n\n{code.strip()}\n"

    def _save(self, code: str) -> None:
        self._result.save(self._whole(code))

    def _show_progress(self) -> None:
        self._last_shown = time.monotonic()
        seconds, tried = self._last_shown - self._start, len(self._verdicts) - 1
        print(f"{seconds:4.0f} s, {tried} tried: {describe_size(laid_out(self.best))}", flush=True)


def stand_in_folder(test: TestFile, folder: Path, with_neighbours: bool) -> Path:
    """A place where a candidate finds what the test finds beside itself."""
    folder.mkdir()
    (folder / "features.txt").write_text("\n".join(vocabulary(test)), encoding="utf-8")
    if with_neighbours:
        for neighbour in test.path.parent.iterdir():
            if neighbour.name != "features.txt" and not neighbour.name.startswith("candidate-"):
                (folder / neighbour.name).symlink_to(neighbour)
    return folder
