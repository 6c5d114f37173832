"""A kernel's headers, and where repro.c puts them."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from clregress.testfile.includes import FOLDER_OPTION, include_folders, includes_in


class Headers:
    """They keep their places relative to each other, so that no #include has to change."""

    def __init__(self, source: bytes, options: str, home: Path, read: Callable[[Path], bytes]):
        self._folders = [Path(os.path.abspath(each)) for each in include_folders(options)]
        self._found: dict[Path, bytes] = {}
        self.is_portable = True
        pending: list[tuple[bytes, list[Path]]] = [(source, [])]
        while pending:
            text, beside = pending.pop()
            for match, path in includes_in(os.fsdecode(text), [*beside, *self._folders, home]):
                self.is_portable &= not os.path.isabs(match[1])
                if path not in self._found:
                    self._found[path] = read(path)
                    pending.append((self._found[path], [path.parent]))
        places = [*self._folders, *(path.parent for path in self._found)]
        self._root = Path(os.path.commonpath(places)) if places else home

    @property
    def files(self) -> dict[str, bytes]:
        """By path. One that ends in a slash is a folder, through which `../x.h` may lead."""
        empty = [f for f in self._folders if not any(p.is_relative_to(f) for p in self._found)]
        folders = {f"{each.relative_to(self._root)}/": b"" for each in empty if self._found}
        return folders | {str(path.relative_to(self._root)): t for path, t in self._found.items()}

    def moved(self, options: str, target: str) -> str:
        def option(match: re.Match[str]) -> str:
            place = Path(target, os.path.relpath(match[1] or match[2] or ".", self._root))
            return f'-I"{place}"' if " " in str(place) else f"-I{place}"

        return FOLDER_OPTION.sub(option, options)
