"""The headers that a kernel includes: where they are, and the kernel with their text in it."""

import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from clregress.support.files import read_text
from clregress.testfile.kernel_text import bare_code, without_comments

# The path may be quoted, and may follow a blank.
FOLDER_OPTION = re.compile(r"""(?<!\S)-I\s*(?:"([^"]*)"|(\S+))""")
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]', re.MULTILINE)
_ONCE = re.compile(r"^[ \t]*#[ \t]*pragma[ \t]+once\b.*", re.MULTILINE)


def include_folders(options: str) -> list[Path]:
    return [Path(quoted or plain) for quoted, plain in FOLDER_OPTION.findall(options)]


def includes_in(text: str, folders: list[Path]) -> Iterator[tuple[re.Match[str], Path]]:
    """A header that is nowhere is left out: it may be the compiler's, or under a false #if."""
    code = bare_code(text)
    for match in _INCLUDE.finditer(text):
        places = (folder / match[1] for folder in folders)
        found = next(filter(os.path.isfile, places), None)
        if found and "#" in code[match.start() : match.end()]:
            yield match, Path(os.path.abspath(found))


def with_includes_opened(text: str, folders: list[Path], outer: tuple[Path, ...] = ()) -> str:
    """The headers lose their comments, in which lit or FileCheck could find a directive."""
    pieces, end = [], 0
    for match, path in includes_in(text, [each.parent for each in outer[-1:]] + folders):
        header = "" if path in outer else without_comments(read_text(path))
        if _ONCE.search(header):
            guard = f"ONCE_{hashlib.sha256(header.encode()).hexdigest()[:8]}"
            header = f"#ifndef {guard}\n#define {guard}\n{_ONCE.sub('', header)}\n#endif"
        pieces += [
            text[end : match.start()],
            with_includes_opened(header, folders, (*outer, path)).strip() + "\n",
        ]
        end = match.end()
    return "".join([*pieces, text[end:]])
