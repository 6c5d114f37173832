"""Installs the drivers of the zoo."""

import os
import shutil
import subprocess

from clregress.drivers.zoo import ZooEntry
from clregress.support.errors import UserError


def install(chosen: list[ZooEntry]) -> list[str]:
    """Returns why each of those that are still missing is."""
    missing = [entry for entry in chosen if not entry.library]
    packages = sorted({entry.apt for entry in missing if entry.apt})
    if packages and shutil.which("apt-get"):
        print(f"Installing {' '.join(packages)}", flush=True)
        apt = [
            *(["sudo"] if os.geteuid() else []),
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
        ]
        _run([*apt, "update", "-qq"])
        _run([*apt, "install", "-y", "-qq", "--no-install-recommends", *packages])
    for entry in missing:
        if entry.conda and shutil.which("micromamba"):
            _install_from_conda(entry)
    return [
        f"{entry.name} needs " + (f"the package {entry.apt}" if entry.apt else "micromamba")
        for entry in missing
        if not entry.library
    ]


def _install_from_conda(entry: ZooEntry) -> None:
    print(f"Installing {entry.conda} in {entry.prefix}", flush=True)
    channel = ["--override-channels", "-c", "conda-forge"]
    try:
        _run(["micromamba", "create", "-q", "-y", "-p", str(entry.prefix), *channel, entry.conda])
    except (UserError, KeyboardInterrupt):
        shutil.rmtree(entry.prefix, ignore_errors=True)  # half a driver would count as installed
        raise


def _run(command: list[str]) -> None:
    if (
        not shutil.which(command[0])
        or subprocess.run(command, stdout=subprocess.DEVNULL).returncode
    ):
        raise UserError(f"`{' '.join(command)}` failed")
