"""The application runs as it would alone, and no ending of it loses what was captured."""

import os
import signal
import subprocess
import time

import pytest

ADD = "kernel void add(global int *x, int n) { x[get_global_id(0)] += n; }"
HANG = "kernel void spin(volatile global int *x, int n) { while (n == 2) x[0] = 1; }"
CAPTURE = ("clregress", "capture", "-o", "out")


def test_streams_and_status_are_the_applications(sh, tmp_path):
    done = sh(*CAPTURE, "-q", "--", "sh", "-c", 'echo "$1"; echo err >&2; exit 7', "sh", "--")
    assert (done.returncode, done.stdout, done.stderr) == (7, "--\n", "err\n")
    assert "No process loaded the layer" in (tmp_path / "out/capture.txt").read_text()


def test_user_events_callbacks_and_unordered_queues_do_not_deadlock(capture, captured):
    done = capture("waits", driver="pocl-3.1", flags=["--replays", "0"])
    assert (done.returncode, done.stdout) == (0, "3\n101\n")
    assert "launch 1: a user event is still open" in done.stderr
    assert "launched from a callback" in done.stderr
    assert "000004-add.cl" in captured()


def test_threads_contexts_and_processes(sh, application, captured, is_green):
    # One of them outlives the command.
    script = '"$0" threads & "$0" threads; until ls out/.records/launch-3* >/dev/null; do :; done'
    flags = ["--per-kernel", "0", "--", "sh", "-c", script, application]
    done = sh(*CAPTURE, *flags, driver="rusticl-22.3")
    assert sorted(done.stdout.split()) == ["1", "1", "2", "2"]
    assert list(captured()) == [f"00000{number}-add.cl" for number in (1, 2, 3, 4)]
    assert is_green()


@pytest.mark.parametrize(
    ("call", "name"),
    [("clBuildProgram", "000001-build-1.cl"), ("clEnqueueNDRangeKernel", "000001-add.cl")],
)
def test_a_crash_leaves_the_test_that_repeats_it(capture, captured, is_green, fault, call, name):
    done = capture(ADD, env=fault(f"crash:{call}"))
    assert done.returncode == -signal.SIGSEGV
    assert list(captured()) == [name]
    assert not is_green(env=fault(f"crash:{call}"))


def test_a_hang_ends_at_the_timeout(capture, captured):
    done = capture(HANG, "", 3, flags=["--timeout", "3", "--replays", "0"])
    assert done.returncode == 124
    assert "never ended" in captured()["000002-spin.cl"]


@pytest.mark.parametrize("is_killed", [False, True])
def test_an_interrupted_capture_is_finished(
    sh, application, driver_env, captured, tmp_path, is_killed
):
    (tmp_path / "k.txt").write_text(HANG)
    words = [*CAPTURE, "--", application, "k.txt", "", "2"]
    with subprocess.Popen(words, env=driver_env(), cwd=tmp_path, start_new_session=True) as process:
        try:
            while not (tmp_path / "out/.records/launch-2.json").exists():
                assert process.poll() is None
                time.sleep(0.02)
            assert "another capture" in sh(*CAPTURE).stderr
            if not is_killed:
                process.terminate()
                assert process.wait(60) == -signal.SIGTERM
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    if is_killed:
        (tmp_path / "out/000001-spin.cl").write_text("edited")
        assert sh(*CAPTURE).returncode == 0
        assert captured()["000001-spin.cl"] == "edited"
    assert list(captured()) == ["000001-spin.cl", "000002-spin.cl"]


def test_a_folder_that_holds_anything_is_refused(sh, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/notes").touch()
    done = sh(*CAPTURE, "--", "touch", "ran")
    assert (done.returncode, done.stderr) == (2, "clregress: error: out is not empty\n")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "give a command"),
        (["--", "./missing"], "cannot run ./missing"),
        (["--launch", "0", "--", "true"], "from 1 on"),
        (["--max-size", "nan", "--", "true"], "not a finite number"),
        (["--device", "pocl", "--", "true"], "picks its own device"),
        (["-o", "/dev/null/out", "--", "true"], "Not a directory"),
    ],
)
def test_bad_input(sh, words, message):
    done = sh(*CAPTURE, *words)
    assert done.returncode == 2 and message in done.stderr
