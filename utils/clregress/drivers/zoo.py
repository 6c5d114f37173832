"""Old and new drivers, installed side by side and run one at a time. zoo.ini lists them."""

import configparser
import os
from dataclasses import dataclass
from pathlib import Path

from clregress.drivers.driver import Driver, only_library, open_driver
from clregress.support.errors import UserError
from clregress.support.layout import Tools

# Set where the CPU that a driver compiles for is pinned.
PINNED_TARGET = "CLREGRESS_PINNED_TARGET"


def _variables(text: str) -> dict[str, str]:
    return dict(word.split("=", 1) for word in text.split() if word != "host")


def zoo_folder() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("CLREGRESS_ZOO") or cache / "clregress/zoo").absolute()


@dataclass(frozen=True)
class ZooEntry:
    name: str
    apt: str
    conda: str
    apt_library: str
    is_current: bool
    variables: dict[str, str]
    target: dict[str, str]
    other_targets: list[dict[str, str]]

    @property
    def prefix(self) -> Path:
        return zoo_folder() / self.name

    @property
    def library(self) -> str | None:
        """None if the driver is not installed."""
        if self.conda:
            found = self.prefix.glob("etc/OpenCL/vendors/*.icd")
        elif self.apt_library.startswith("/"):
            found = Path("/").glob(self.apt_library[1:])
        else:
            found = Path("/usr/lib").glob(f"*-linux-*/{self.apt_library}")
        return next(map(str, found), None)

    def environment(self, target: dict[str, str] | None = None) -> dict[str, str]:
        """The user's own, but with this driver alone in it."""
        if self.library is None:
            raise UserError(
                f"{self.name} is not installed: run `clregress zoo install {self.name}`"
            )
        pinned = self.target if target is None else target
        replaced = {"CLRUN_DEVICE", "CLRUN_ICD", "CLRUN_PIN", *self.target}
        inherited = {name: value for name, value in os.environ.items() if name not in replaced}
        return (
            inherited | only_library(self.library) | self.variables | pinned | {PINNED_TARGET: "1"}
        )

    def open(self, tools: Tools) -> Driver:
        return open_driver(tools, self.environment())


def entries(names: list[str] | None = None) -> list[ZooEntry]:
    """Those named, or all of them, fastest first."""
    table = configparser.ConfigParser(interpolation=None)
    table.read(Path(__file__).with_name("zoo.ini"), encoding="utf-8")
    if unknown := [name for name in names or [] if name not in table.sections()]:
        raise UserError(f"the zoo has no '{unknown[0]}', only: {' '.join(table.sections())}")
    return [
        ZooEntry(
            name=name,
            apt=table[name].get("apt", ""),
            conda=table[name].get("conda", ""),
            apt_library=table[name].get("library", ""),
            is_current=table[name].getboolean("current", False),
            variables=_variables(table[name].get("environment", "")),
            target=_variables(table[name].get("target", "")),
            other_targets=[
                _variables(line)
                for line in table[name].get("other-targets", "").split("\n")
                if line
            ],
        )
        for name in table.sections()
        if not names or name in names
    ]


def installed(names: list[str] | None = None) -> list[ZooEntry]:
    """A driver that is named must be installed; otherwise those that are not are left out."""
    chosen = entries(names)
    if names:
        for entry in chosen:
            entry.environment()
    if present := [entry for entry in chosen if entry.library]:
        return present
    raise UserError("no driver of the zoo is installed: run `clregress zoo install`")
