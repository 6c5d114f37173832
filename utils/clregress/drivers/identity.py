"""Tells drivers apart by what they say of themselves."""

import re
from dataclasses import dataclass

from clregress.drivers.device import Device

# By a word of the platform's name, since vendor ids and device names cannot be relied on.
_FAMILIES = {
    "portable computing language": "pocl",
    "oclgrind": "oclgrind",
    "rusticl": "rusticl",
    "clover": "clover",
    "nvidia": "nvidia",
    "intel": "intel",
    "amd": "amd",
}


@dataclass(frozen=True)
class Identity:
    family: str
    version: str
    kind: str
    platform: str
    device: str
    driver_version: str

    @staticmethod
    def of(device: Device) -> "Identity":
        platform = device.platform.lower()
        fallback = re.sub(r"[^a-z0-9]+", "-", platform).strip("-") or "unknown"
        family = next((name for word, name in _FAMILIES.items() if word in platform), fallback)
        version = re.search(r"\d+(\.\d+)+", device.driver_version)
        return Identity(
            family=family,
            version=version[0] if version else "0",
            kind="llvmpipe" if device.device.startswith("llvmpipe") else device.type,
            platform=device.platform,
            device=device.device,
            driver_version=device.driver_version,
        )

    @property
    def id(self) -> str:
        """Names the shipped known-failure file."""
        return f"{self.family}-{self.version}-{self.kind}"

    @property
    def lineage(self) -> str:
        """Drivers that share a compiler are not independent witnesses."""
        return "mesa" if self.family in ("rusticl", "clover") else self.family

    @property
    def model(self) -> str:
        """Empty for a driver that names its device after the host's CPU or its own target."""
        return "" if self.kind in ("cpu", "llvmpipe") else self.device

    @property
    def order(self) -> tuple[str, str, tuple[int, ...]]:
        return self.family, self.kind, tuple(map(int, re.findall(r"\d+", self.version)))

    def __str__(self) -> str:
        return f"{self.platform} / {self.device}, driver {self.driver_version}"
