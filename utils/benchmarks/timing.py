"""Times one command with cold driver caches."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from clregress.drivers.driver import cold_caches


@dataclass(frozen=True)
class Run:
    wall: float
    cpu: float
    mebibytes: float  # of the largest process
    output: str  # its end, if it is long

    def __str__(self) -> str:
        return f"{self.wall:.2f} s, {self.cpu:.2f} s of CPU, {self.mebibytes:.0f} MiB"


def timed(
    command: Sequence[str | Path],
    allowed: tuple[int, ...] | None = (0,),
    environment: Mapping[str, str] = os.environ,
) -> Run:
    """Ends the benchmark unless the exit status is an allowed one; None allows all."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as log:
        variables = {**environment, **cold_caches(Path(scratch))}
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log, env=variables)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(max(0, log.tell() - (1 << 20)))
        output = log.read().decode(errors="replace")
    if allowed is not None and process.returncode not in allowed:
        sys.exit(f"{output[-2000:]}\n{command[0]} ended with status {process.returncode}")
    return Run(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)
