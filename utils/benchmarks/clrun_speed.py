#!/usr/bin/env python3
"""Measures clrun and the suite on the current device, as ratios within one run.

trivial   one trivial kernel, against a bare C host program and piglit's cl-program-tester
host      the same kernel launched by a host part, against launch flags
printing  a million and ten million floats: time and peak memory
suite     the corpus under lit, against its bare clrun commands at the same parallelism
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clregress.support.llvm_tools import make_lit_importable

make_lit_importable()

from benchmarks.timing import Run, timed
from clregress.results.kinds import RAN, Kind
from clregress.results.result_file import TestResult, read_results
from clregress.run.checker import KNOWN_HANG_SECONDS
from clregress.support.layout import CORPUS, Tools
from clregress.testfile.script import pipelines
from clregress.testfile.source import TestFile

KERNEL = "kernel void k(global float *out) { out[get_global_id(0)] = 89; }\n"
PIGLIT_HEADER = """/*!
[config]
name: trivial
kernel_name: k
[test]
name: one
arg_out: 0 buffer float[1] 89
!*/
"""
HOST_PART = """
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  float out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_kernel kernel = NEW(clCreateKernel, program, "k");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL));
  PRINT(out, 1);
  OK(clReleaseKernel(kernel));
  OK(clReleaseMemObject(buffer));
}
"""
Command = Sequence[str | Path]


def interleaved(commands: Mapping[str, Command], rounds: int) -> dict[str, Run]:
    """The medians. Taking turns spreads the machine's drift over all commands alike."""
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(timed(command))
    return {
        name: Run(
            statistics.median(run.wall for run in each),
            statistics.median(run.cpu for run in each),
            statistics.median(run.mebibytes for run in each),
            "",
        )
        for name, each in runs.items()
    }


def trivial_commands(tools: Tools, scratch: Path) -> dict[str, Command]:
    source = Path(__file__).with_name("bare_host.c")
    subprocess.run(["cc", "-O2", source, "-o", scratch / "bare", "-lOpenCL"], check=True)
    (scratch / "k.cl").write_text(KERNEL)
    return {
        "bare host": [scratch / "bare"],
        "clrun": [tools.clrun, scratch / "k.cl", "--out", "out:float[1]"],
    }


def trivial(tools: Tools, scratch: Path, rounds: int) -> None:
    commands = trivial_commands(tools, scratch)
    (scratch / "piglit.cl").write_text(PIGLIT_HEADER + KERNEL)
    tester = next(Path("/usr/lib").glob("*/piglit/bin/cl-program-tester"), None)
    if tester and '"pass"' in timed([tester, scratch / "piglit.cl"], None).output:
        commands["piglit"] = [tester, scratch / "piglit.cl"]
    else:
        print("piglit is not installed, or does not pass on this driver")
    medians = interleaved(commands, rounds)
    for name, run in medians.items():
        print(f"{name}: {run.wall / medians['bare host'].wall:.2f} x the bare host ({run})")


def host(tools: Tools, scratch: Path, rounds: int) -> None:
    commands = {"clrun": trivial_commands(tools, scratch)["clrun"]}
    (scratch / "host.cl").write_text(f"#ifdef CLRUN_HOST{HOST_PART}#else\n{KERNEL}#endif\n")
    commands["host"] = [tools.clrun, scratch / "host.cl", "--host"]
    flags, part = interleaved(commands, rounds).values()
    print(f"a host part adds {part.wall - flags.wall:.3f} s ({part}, against {flags})")


def printing(tools: Tools, scratch: Path, rounds: int) -> None:
    commands = trivial_commands(tools, scratch)
    counts = {"a million": 10**6, "ten million": 10**7}
    for name, count in counts.items():
        values = f"out:float[{count}]=random:1:-1000:1000"  # all digits are needed
        commands[name] = [tools.clrun, scratch / "k.cl", "--inout", values]
    medians = interleaved(commands, rounds)
    added = {name: medians[name].wall - medians["clrun"].wall for name in counts}
    for name, count in counts.items():
        buffers = (medians[name].mebibytes - medians["bare host"].mebibytes) / (count * 4 / 2**20)
        print(
            f"{name} floats add {added[name] / medians['bare host'].wall:.2f} x the bare host's "
            f"time, and {buffers:.1f} x the buffer to its peak memory ({medians[name]})"
        )
    print(f"ten million add {added['ten million'] / added['a million']:.1f} x what a million add")


def run_bare(tools: Tools, result: TestResult) -> None:
    """The clrun commands that lit ran for this test."""
    test = TestFile.read(CORPUS / result.name)
    limit = [f"--timeout={KNOWN_HANG_SECONDS}"] if result.listed == Kind.TIMEOUT else []
    with tempfile.TemporaryDirectory() as scratch:
        for pipeline in pipelines(test):
            if pipeline.clrun:
                words = pipeline.clrun.substituted(test.path, Path(scratch, "t")).words
                at = pipeline.clrun.program_index
                timed([*words[:at], tools.clrun, *limit, *words[at + 1 :]], None)


def suite(tools: Tools, scratch: Path, _: int) -> None:
    jobs = os.cpu_count()
    file = scratch / "results.json"
    whole = timed([tools.bin / "clregress", "run", f"-j{jobs}", "--results", file])
    ran = [result for result in read_results(file).tests if result.kind in RAN]
    start = time.perf_counter()
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(lambda result: run_bare(tools, result), ran))
    bare = time.perf_counter() - start
    print(
        f"{len(ran)} tests: {whole.wall / bare:.2f} x their bare commands ({bare:.1f} s; {whole})"
    )


def main() -> None:
    parts = {"trivial": trivial, "host": host, "printing": printing, "suite": suite}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--rounds", type=int, default=21)
    arguments = parser.parse_args()
    tools = Tools.find()
    print(timed([tools.clrun, "--list-devices"]).output.strip())
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.parts:
            parts[part](tools, Path(scratch), arguments.rounds)


if __name__ == "__main__":
    main()
