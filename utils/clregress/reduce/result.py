"""The output file, with the data that it still needs."""

import contextlib
import re
from pathlib import Path

from clregress.support.files import write_file


class Result:
    def __init__(self, path: Path, scratch: Path) -> None:
        self.path = path
        self.data_folder = re.sub(r"[^\w.-]", "_", path.stem) + "-data"
        self.data_files: set[str] = set()
        self.is_saved = False
        self._source = scratch / self.data_folder
        self._target = path.parent / self.data_folder

    def save(self, text: str) -> None:
        """In such an order that the test on disk always finds its data."""
        named = re.findall(rf"@%S/{re.escape(self.data_folder)}/(\w+\.bin)", text)
        needed = {name for name in named if (self._source / name).is_file()}
        for name in needed - self.data_files:
            write_file(self._target / name, (self._source / name).read_bytes())
        write_file(self.path, text)
        self.is_saved = True
        for name in self.data_files - needed:
            (self._target / name).unlink(missing_ok=True)
        if self.data_files and not needed:
            with contextlib.suppress(OSError):  # it holds something else too
                self._target.rmdir()
        self.data_files = needed
