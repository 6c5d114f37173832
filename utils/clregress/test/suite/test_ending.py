"""However a run is stopped, it ends, is not green, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from clregress.results.result_file import read_results

MEGABYTE = 1000 * 1000


def processes_with(folder):
    """Those that inherited this test's TMPDIR."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if f"TMPDIR={folder}\0".encode() in (process / "environ").read_bytes():
                found.append(process)
    return found


def wait_until(condition):
    deadline = time.monotonic() + 40  # well below clrun's own timeout, which would end a hang
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def start(driver_env, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    yield lambda *words, env=None: subprocess.Popen(
        ["clregress", *words],
        env=driver_env() | (env or {}) | {"TMPDIR": str(scratch), "CLRUN_TIMEOUT": "200"},
        cwd=tmp_path,
        start_new_session=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    wait_until(lambda: not processes_with(scratch))


@pytest.fixture
def hanging(start, good, fault, tmp_path):
    def started(*words):
        good("a.cl"), good("b.cl"), good("c.cl")
        process = start(*words, env=fault("hang:clEnqueueNDRangeKernel"))
        wait_until((tmp_path / "fired").exists)
        return process

    return started


@pytest.mark.parametrize(
    ("send", "number"),
    [
        (os.kill, signal.SIGTERM),
        (os.killpg, signal.SIGTERM),
        (os.kill, signal.SIGINT),
        (os.killpg, signal.SIGINT),
        (os.kill, signal.SIGKILL),
    ],
)
def test_a_signal(hanging, result_file, tmp_path, send, number):
    file = result_file("r.json", ("a.cl", "Pass"))
    process = hanging("run", "t", "--results", "r.json")
    send(process.pid, number)
    process.communicate(timeout=40)  # returns only once nothing holds the pipes
    assert process.returncode != 0
    assert not file.exists() or not read_results(file).is_green
    assert number == signal.SIGKILL or not list((tmp_path / "scratch").iterdir())


@pytest.mark.parametrize("words", [["triage", "t/a.cl"], ["prove", "t"], ["zoo", "run", "t"]])
def test_other_commands_end_on_sigterm_too(hanging, words):
    process = hanging(*words, "--drivers=oclgrind-21.10")
    process.terminate()
    process.communicate(timeout=40)
    assert process.returncode == 128 + signal.SIGTERM


def test_a_killed_worker(hanging):
    process = hanging("run", "t", "-j1")
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    os.kill(int(children[0]), signal.SIGKILL)
    _, errors = process.communicate(timeout=40)
    assert (process.returncode, "workers was killed" in errors) == (2, True)


def test_a_closed_pipe(start, wrong):
    wrong("a.cl"), wrong("b.cl"), wrong("c.cl")
    process = start("run", "-v", "-j1", "t")
    for _ in range(5):
        process.stdout.readline()
    process.stdout.close()
    assert process.wait(40) != 0
    assert "Traceback" not in process.stderr.read()


def test_a_drivers_daemon(start, good, fault, tmp_path):
    good()
    process = start("run", "t", env=fault("daemon:clEnqueueNDRangeKernel"))
    process.communicate(timeout=40)
    assert (process.returncode, (tmp_path / "fired").exists()) == (0, True)


def peak_bytes(sh, *words):
    """Of the largest process."""
    measure = "import os,sys; print(os.wait4(os.spawnvp(1, sys.argv[1], sys.argv[1:]), 0)[2][2])"
    output = sh(sys.executable, "-c", measure, "clregress", "run", "t", "-s", *words).stdout
    summary, peak = output.splitlines()[-2:]
    return summary, int(peak) * 1024


def test_a_long_baseline_needs_little_memory(sh, good, tmp_path):
    names = [good(f"{number}.cl").name for number in range(2500)]
    (tmp_path / "known.txt").write_text("".join(f"{name},Skip\n" for name in names[1:]))
    summary, peak = peak_bytes(sh, "-j2", "-Dknown=known.txt")
    assert "1 passed, 0 known failures, 2499 skipped" in summary and peak < 100 * MEGABYTE


@pytest.mark.parametrize(("text", "size"), [("1\\n", 10 * MEGABYTE), ("11", 20 * MEGABYTE)])
def test_long_output_needs_little_memory(sh, write_test, text, size):
    kernel = f'kernel void k() {{ printf("{text * 500}"); }}'
    line = f"// RUN: %clrun %s --global {size // 1000} | FileCheck %s\n// CHECK: 1\n"
    write_test(line + kernel, "t/a.cl")
    summary, peak = peak_bytes(sh, "-v", "-Dreruns=0", "--results=r.json")
    assert "1 unexpected" in summary and peak < 100 * MEGABYTE + 3 * size
