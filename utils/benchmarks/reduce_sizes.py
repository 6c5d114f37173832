#!/usr/bin/env python3
"""Reduces the real bugs in buried/, and holds each result against the corpus's own test.

Exits 1 if a result is more than twice that size.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clregress.reduce.code import describe_size, size
from clregress.support.layout import CORPUS, Tools
from clregress.testfile.header import split_header
from clregress.testfile.source import TestFile

BUGS = {
    "barrier/negated-value-lost-across-barrier.cl": "intel-2026.2",
    "struct/by-value-parameter-aliases-caller.cl": "rusticl-22.3",
    "integer/clamp-vector-scalar-bounds.cl": "oclgrind-21.10",
}


def kernel_of(path: Path) -> str:
    return split_header(TestFile.read(path))[1]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name: str, folder: Path, flags: list[str]) -> float:
    buried = Path(__file__).with_name("buried") / Path(name).name
    small = folder / buried.name
    command = [str(Tools.find().bin / "clregress"), "reduce", str(buried), "--driver", BUGS[name]]
    start = cpu_seconds()
    if subprocess.run([*command, "-o", small, *flags], stdout=sys.stderr).returncode:
        sys.exit(f"{buried} was not reduced")
    ratio = size(kernel_of(small)) / size(kernel_of(CORPUS / name))
    print(f"{name} on {BUGS[name]}, {cpu_seconds() - start:.0f} s of CPU")
    for label, path in (("buried", buried), ("reduced", small), ("corpus", CORPUS / name)):
        print(f"  {label:<8}{describe_size(kernel_of(path))}")
    print(f"  reduced / corpus: {ratio:.2f}\n\n{kernel_of(small)}", flush=True)
    return ratio


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to reduce.")
    parser.add_argument("--only", choices=BUGS.values(), help="only the bug of this driver")
    arguments, flags = parser.parse_known_args()
    names = [name for name, driver in BUGS.items() if arguments.only in (None, driver)]
    with tempfile.TemporaryDirectory(prefix="clregress-") as folder:
        ratios = [measure(name, Path(folder), flags) for name in names]
    return int(max(ratios) > 2)


if __name__ == "__main__":
    sys.exit(main())
