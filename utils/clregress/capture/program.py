"""A recorded program as a test holds it: its text, its flags and what it asks of a device."""

import re
import shlex
import subprocess
from dataclasses import dataclass
from functools import cached_property, lru_cache

from clregress.author import signature
from clregress.capture.quoting import inert_source
from clregress.capture.records import NotCaptured, Program, Unit
from clregress.support.errors import UserError
from clregress.support.llvm_tools import find_versioned
from clregress.support.programs import capture
from clregress.testfile.inferred_features import inferred_features
from clregress.testfile.kernel_text import bare_code

_WORD = r'(?:"[^"]*"|\S)+'
_INCLUDE_FLAG = re.compile(rf'(?<!\S)(?:-I\s*{_WORD}|"-I[^"]*")\s*')
# All that clang gets to see of an application's options.
_FOR_CLANG = re.compile(rf"(?<!\S)(-[DUI]|-cl-std=)\s*({_WORD})")
_SECONDS = 30


def _options(text: bytes) -> str:
    try:
        return re.sub(r"[\t\n\v\f\r]", " ", text.decode()).strip()
    except UnicodeDecodeError as error:
        raise NotCaptured("its build options are not UTF-8") from error


@dataclass(frozen=True)
class _Unit:
    text: str
    given_options: str

    @cached_property
    def has_computed_include(self) -> bool:
        return bool(re.search(r"^\s*#\s*include[ \t]+\w", bare_code(self.text), re.MULTILINE))

    @cached_property
    def options(self) -> str:
        if self.has_computed_include:
            return self.given_options
        return _INCLUDE_FLAG.sub("", self.given_options).strip()

    @property
    def clang_options(self) -> list[str]:
        return [flag + value.replace('"', "") for flag, value in _FOR_CLANG.findall(self.options)]

    @cached_property
    def live_code(self) -> str:
        """What a device with no extension compiles; without clang, all the text."""
        if (clang := find_versioned("clang")) is None:
            return self.text
        macros = [word for word in self.clang_options if not word.startswith("-cl-")]
        version = ["-D__OPENCL_VERSION__=120", "-D__OPENCL_C_VERSION__=120"]
        command = [clang, "-E", "-P", "-x", "c", "-undef", "-nostdinc", "-w", *version, *macros]
        try:
            done = capture([*command, "-"], input=self.text, timeout=_SECONDS)
        except subprocess.TimeoutExpired:
            return self.text
        return self.text if done.returncode else done.stdout

    @cached_property
    def kernels(self) -> list[signature.Kernel]:
        try:
            return signature.parse(self.text, shlex.join(self.clang_options)).kernels
        except UserError:
            return []


@lru_cache(maxsize=64)
def _prepared(unit: Unit) -> _Unit:
    return _Unit(inert_source(unit.source), _options(unit.options))


class ProgramText:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._units = list(map(_prepared, program.units))

    @property
    def stands_alone(self) -> bool:
        return not any(unit.has_computed_include for unit in self._units)

    @property
    def can_print(self) -> bool:
        return any("printf" in bare_code(unit.text) + unit.options for unit in self._units)

    @property
    def text(self) -> str:
        texts = [
            ("#line 1\n" if "__LINE__" in unit.text else "") + unit.text.rstrip() + "\n"
            for unit in self._units
        ]
        if len(texts) == 1:
            return texts[0]
        return "".join(f"#if CAPTURED_UNIT == {at}\n{t}\n#endif\n" for at, t in enumerate(texts, 1))

    @property
    def flags(self) -> list[str]:
        if not self._program.is_linked:
            words = [f"--options={unit.options}" for unit in self._units if unit.options]
        else:
            words = [
                f"--unit=-DCAPTURED_UNIT={at} {unit.options}".strip()
                for at, unit in enumerate(self._units, 1)
            ]
            if linking := _options(self._program.link_options):
                words.append(f"--link-options={linking}")
        return [word.replace("%", "%%") for word in words]

    @property
    def features(self) -> list[str]:
        found = (inferred_features(unit.live_code, unit.options) for unit in self._units)
        return list(dict.fromkeys(name for names in found for name in names))

    @property
    def cast_floats(self) -> list[str]:
        """The floating types that it casts global pointers to."""
        cast = r"\(\s*(?:(?:__)?global\s+|const\s+)+(float|double)\d*\s*(?:const\s*)?\*\s*\)"
        found = {name for unit in self._units for name in re.findall(cast, unit.live_code)}
        return sorted(found, reverse=True)

    def parameters(self, kernel: str) -> list[signature.Parameter]:
        """As clang reads them; none if it cannot."""
        kernels = (each for unit in self._units for each in unit.kernels if each.name == kernel)
        return next((each.parameters for each in kernels), [])
