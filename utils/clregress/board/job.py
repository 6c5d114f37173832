"""A clrun command line as the board must see it, with the files that it reads and writes."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from clregress.drivers.device import Device
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.support.programs import capture, scratch_folder
from clregress.testfile.kernel_text import INCLUDE_LINE, kernel_code

_READ = ("--binary", "--spirv")
_VALUES = ("--in", "--inout", "--scalar", "--use", "--expect", "--ignore")
_VALUED = (
    *_READ,
    *_VALUES,
    "--host-library",
    "--save-binary",
    "--options",
    "--unit",
    "--via",
    "--timeout",
)
_INCLUDE_FLAG = re.compile(r'(?<!\S)(-I\s*)("[^"]*"|\S+)')


def _name_on_board(path: str) -> str:
    """Relative to the job's folder. It mirrors the host's tree, so headers keep their place."""
    return f"host{os.path.abspath(path)}"


class Job:
    """A file that is missing is left for the board's clrun to complain of."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self.send: dict[str, bytes] = {}
        self.fetch: dict[str, Path] = {}
        self.flags: dict[str, list[str]] = {}  # the values as they were given
        self.words: list[str] = []
        self._sources: list[str] = []
        self._include_folders: list[str] = []
        words = iter(arguments)
        for word in words:
            flag, equals, value = word.partition("=")
            if flag in _VALUED:
                value = value if equals else next(words, "")
                self.flags.setdefault(flag, []).append(value)
                self.words.append(f"{flag}={self._value(flag, value)}")
            elif self.words[-1:] != ["--kernel"] and os.path.isfile(word):
                self._sources.append(word)
                self.words.append(self._input(word))
            else:
                self.words.append(word)
        for source in self._sources:
            self._send_headers(source)

    def output(self, path: str) -> str:
        self.fetch[_name_on_board(path)] = Path(path)
        return _name_on_board(path)

    @property
    def needs_translation(self) -> bool:
        own_paths = (*_READ, "--unit", "--expect-build-error")
        has_own_path = any(word.partition("=")[0] in own_paths for word in self.words)
        is_wanted = self.flags.get("--via", [])[-1:] == ["spirv"] and not has_own_path
        sources = (
            self.send[_name_on_board(each)].decode(errors="replace") for each in self._sources
        )
        is_all_host = "--host" in self.words and not any(
            "kernel" in kernel_code(s) for s in sources
        )
        return is_wanted and bool(self._sources) and not is_all_host

    def translate_here(self, tools: Tools, device: Device | None) -> bool:
        """`--via spirv` needs a compiler, which the board need not have. True if that worked."""
        with scratch_folder() as scratch:
            module, options = (
                str(scratch / "program.spv"),
                " ".join(self.flags.get("--options", [])),
            )
            words = [self._sources[0], module, options, *(device.spirv_target if device else ())]
            status = subprocess.run([str(tools.bin / "clrun-spirv"), *words]).returncode
            self.words.insert(0, f"--spirv={self._input(module)}")
        return status == 0

    def compile_host_here(self, tools: Tools) -> None:
        """So does `--host`. CLRUN_CC names one for the board's architecture."""
        if "--host" not in self.words or "--host-library" in self.flags or not self._sources:
            return
        with scratch_folder() as scratch:
            library = str(scratch / "host.so")
            here = {name: value for name, value in os.environ.items() if name != "CLRUN_OUTCOME"}
            done = capture([tools.clrun, self._sources[0], "--host", "--save-host", library], here)
            if done.returncode != 0:
                raise UserError(done.stderr.strip())
            self.words.insert(0, f"--host-library={self._input(library)}")

    def _value(self, flag: str, value: str) -> str:
        if flag in (*_READ, "--host-library"):
            return self._input(value)
        if flag == "--save-binary":
            return self.output(value)
        if flag in _VALUES and (match := re.fullmatch(r"([^=]*=\s*@)(.*?)\s*", value, re.DOTALL)):
            return match[1] + self._input(match[2])
        if flag in ("--options", "--unit"):
            return _INCLUDE_FLAG.sub(self._include_folder, value)
        return value

    def _input(self, path: str) -> str:
        if os.path.isfile(path):
            try:
                self.send[_name_on_board(path)] = Path(path).read_bytes()
            except OSError as error:
                raise UserError(f"cannot read {path}: {error.strerror}") from error
        return _name_on_board(path)

    def _include_folder(self, match: re.Match[str]) -> str:
        folder = match[2].strip('"')
        if not os.path.isdir(folder):
            return match[0]
        self._include_folders.append(folder)
        return match[1] + match[2].replace(folder, _name_on_board(folder))

    def _send_headers(self, source: str) -> None:
        for name in INCLUDE_LINE.findall(self.send[_name_on_board(source)]):
            for folder in (os.path.dirname(source), *self._include_folders):
                header = os.path.join(folder, os.fsdecode(name))
                if os.path.isfile(header) and _name_on_board(header) not in self.send:
                    self._input(header)
                    self._send_headers(header)
