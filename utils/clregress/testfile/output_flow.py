"""Follows what clrun prints through pipes and files, to see whether anything judges it."""

import posixpath
import re

from clregress.testfile.script import Pipeline

# They pass their input on or drop it, and succeed whatever it holds.
_NO_JUDGES = frozenset(
    ": cat cp cut echo head ls mv rm sed sort tail tee test touch tr true uniq wc".split()
)


def is_judged(script: list[Pipeline], index: int) -> bool:
    """Of the clrun in that pipeline."""
    files: set[str] = set()  # by their last names, since `cd` may have changed the rest
    for at, pipeline in enumerate(script[index:], index):
        is_piped = False
        for command in pipeline.commands:
            named = " ".join([*command.arguments, command.stdin_file or ""])
            reads = is_piped and command.reads_pipe
            reads |= any(re.search(rf"(?<![\w.%-]){re.escape(f)}(?![\w.-])", named) for f in files)
            if reads and command.program not in _NO_JUDGES:
                return True
            carries = reads or (at == index and command.is_clrun)
            if reads and command.program in ("cp", "mv", "sort", "tee"):
                files.update(posixpath.basename(w) for w in command.arguments if w[:1] != "-")
            if target := command.stdout_file:
                if carries and not target.startswith("/dev/"):
                    files.add(posixpath.basename(target))
                elif ((">",), target) in command.redirects:
                    files.discard(posixpath.basename(target))
            is_piped = carries and not target
    return False
