"""Where the corpus and the built tools are, in a checkout and in an install."""

import os
from dataclasses import dataclass
from pathlib import Path

from clregress.support import llvm_tools
from clregress.support.errors import UserError

ROOT = Path(__file__).resolve().parents[3]
CORPUS = ROOT / "test"
KNOWN = CORPUS / "known"
RECORDS = CORPUS / "records"


@dataclass(frozen=True)
class Tools:
    """A build folder or an install prefix: both have bin/ and lib/clregress/."""

    prefix: Path

    @staticmethod
    def find(build: str | None = None) -> "Tools":
        prefix = Path(build or os.environ.get("CLREGRESS_BUILD") or ROOT / "build").absolute()
        tools = Tools(prefix)
        if not tools.clrun.is_file():
            raise UserError(
                f"{tools.clrun} is missing: run `cmake -B build && cmake --build build`, "
                "or name the build folder with -Dbuild=DIR"
            )
        return tools

    @property
    def bin(self) -> Path:
        return self.prefix / "bin"

    @property
    def clrun(self) -> Path:
        return self.bin / "clrun"

    @property
    def fault_layer(self) -> Path:
        return self.prefix / "lib/clregress/libclfaults.so"

    @property
    def filecheck(self) -> Path:
        linked = self.bin / "FileCheck"
        found = linked if linked.is_file() else llvm_tools.find_filecheck()
        if found is None:
            raise UserError(f"FileCheck was not found: {llvm_tools.MISSING}")
        return found


def name_of(test: Path, root: Path = CORPUS) -> str:
    """A test's name in known-failure and result files."""
    for base in (root, CORPUS):
        for path in (test.absolute(), test.resolve()):
            if path.is_relative_to(base) and ".." not in path.parts:
                return path.relative_to(base).as_posix()
    return os.path.relpath(test)


def locate(word: str) -> Path:
    for path in (Path(word), CORPUS / word):
        if path.exists():
            return path
    raise UserError(f"{word} is neither a file or folder here, nor one in the corpus")


def find_tests(paths: list[Path]) -> list[Path]:
    """The files named and those in the folders named; by default the whole corpus."""
    tests: list[Path] = []
    for path in paths or [CORPUS]:
        found = sorted(path.rglob("*.[cC][lL]")) if path.is_dir() else [path]
        if not found:
            raise UserError(f"{path} holds no .cl file")
        tests += found
    return tests
