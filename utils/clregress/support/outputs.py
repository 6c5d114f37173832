"""The one rule for every file that a command writes: never replace what it could not remake."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from clregress.support.errors import UserError
from clregress.support.files import is_stream


@dataclass(frozen=True)
class OutputKind:
    name: str
    recognises: Callable[[str], bool]

    def claim(self, path: Path) -> bool:
        """Refuses a file of another kind, before any work is done. True if one of ours is there."""
        if path.is_dir():
            raise UserError(f"cannot write {path}: it is a folder")
        if is_stream(path) or not path.exists() or not path.stat().st_size:
            return False
        try:
            text = path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            raise UserError(f"cannot read {path}: {error.strerror}") from error
        if not self.recognises(text):
            raise UserError(f"{path} is not {self.name}, so it is not replaced")
        return True

    def discard(self, path: Path) -> None:
        """So that work which fails leaves no earlier verdict behind."""
        try:
            if self.claim(path):
                path.resolve().unlink()
        except OSError as error:
            raise UserError(f"cannot replace {path}: {error.strerror}") from error


def json_with(key: str) -> Callable[[str], bool]:
    def recognises(text: str) -> bool:
        try:
            document = json.loads(text)
        except (ValueError, RecursionError):
            return False
        return isinstance(document, dict) and {"format", key} <= document.keys()

    return recognises


def stamped(text: str, comment: str) -> str:
    """With a last line, `comment` around a checksum, by which an edit shows."""
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
    return text + comment.format(f"Made by clregress, checksum {digest}") + "\n"


def is_unedited(text: str, comment: str) -> bool:
    return stamped(text[: text.rfind("\n", 0, -1) + 1], comment) == text
