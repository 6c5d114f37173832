#!/usr/bin/env python3
"""Captures real programs on one driver, and runs the tests on that driver and on others.

Needs python3-pyopencl, python3-mako, ffmpeg, python3-opencv, clblast-tests and clfft-client.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clregress.drivers.choice import Choice
from clregress.support.files import read_json
from clregress.support.layout import ROOT, Tools
from clregress.support.programs import capture, scratch_folder

FILTERS = "avgblur_opencl=2,unsharp_opencl,sobel_opencl,transpose_opencl,erosion_opencl"
PROGRAMS: dict[str, Sequence[str | Path]] = {
    "PyOpenCL": ["/usr/bin/python3", ROOT / "utils/clregress/test/capture/pyopencl_algorithms.py"],
    "ffmpeg": (
        "ffmpeg -v error -init_hw_device opencl=g:0.0 -filter_hw_device g -f lavfi "
        f"-i testsrc=s=96x64:d=0.04 -vf format=yuv420p,hwupload,{FILTERS},hwdownload,"
        "format=yuv420p -f framemd5 -"
    ).split(),
    "OpenCV": ["/usr/bin/python3", Path(__file__).with_name("opencv_filters.py")],
    "CLBlast": ["clblast_test_xdot", "-q"],
    "clFFT": "clFFT-client -c -x 64 -y 16 -p 1".split(),
}
SETTINGS = {
    "PYOPENCL_NO_CACHE": "1",
    "OPENCV_OPENCL_CACHE_ENABLE": "0",
    "OPENCV_OPENCL_DEVICE": ":CPU:",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drivers", default="rusticl-22.3,intel-2026.2", help="the first captures")
    parser.add_argument("--keep", metavar="DIR", type=Path, help="leave the captures there")
    arguments = parser.parse_args()
    drivers, clregress = arguments.drivers.split(","), Tools.find().bin / "clregress"
    os.environ.update(SETTINGS)
    environment = Choice(drivers[0]).environment()
    with scratch_folder() as scratch:
        for name, words in PROGRAMS.items():
            folder, command = (arguments.keep or scratch) / name, list(map(str, words))
            layered: list[str] = [
                str(clregress),
                "capture",
                "-q",
                "--per-kernel=1",
                f"-o{folder}",
                "--",
            ]
            endings = {
                (done.returncode, done.stdout, done.stderr)
                for done in (capture(each, environment) for each in (command, layered + command))
            }
            count = (folder / "capture.txt").read_text().partition("\n")[0]
            print(f"{name}: {count}; {'the same' if len(endings) == 1 else 'OTHER'} output")
            for driver in drivers:
                results = scratch / "results.json"
                run = [str(clregress), "run", str(folder), "--device", driver, "-Dreruns=0"]
                subprocess.run([*run, f"--results={results}"], stdout=subprocess.DEVNULL)
                tests = read_json(results)["tests"]
                others = [each["name"] for each in tests if each["kind"] != "Pass"]
                print(f"  {driver}:", dict(Counter(t["kind"] for t in tests)), *others, flush=True)


if __name__ == "__main__":
    main()
