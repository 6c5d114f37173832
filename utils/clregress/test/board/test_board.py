"""-Dexecutor, against a real sshd on loopback."""

import shlex
import shutil

import pytest

from clregress.board import transport as board_module
from clregress.board.transport import Board, BoardError
from clregress.results.result_file import read_results

TESTS = {
    "it's $files.cl": """
        // RUN: %clrun %s --build-only --save-binary "%t it's.bin"
        // RUN: test -s "%t it's.bin"
        // RUN: %clrun %s --binary "%t it's.bin" --inout x:int=@%S/values.txt | FileCheck %s
        // CHECK: x[0] = 49
        kernel void square(global int *x) { x[0] *= x[0]; }
    """,
    "host.cl": """
        // RUN: %clrun %s --host | FileCheck %s
        // CHECK: here
        #ifdef CLRUN_HOST
        void host(cl_device_id d, cl_context c, cl_command_queue q, cl_program p) { puts("here"); }
        #endif
    """,
    "wrong.cl": """
        // RUN: %clrun %s --out out:int[1] | FileCheck %s
        // CHECK: out[0] = 42
        kernel void k(global int *out) { out[0] = 41; }
    """,
    "logged.cl": """
        // RUN: env OCLGRIND_DATA_RACES=1 %clrun %s --global 2 --out out:int[1] | FileCheck %s
        // CHECK: out[0] = {{[01]}}
        kernel void race(global int *out) { out[0] = get_global_id(0); }
    """,
}
TWO_STEPS = """
    // RUN: %clrun %s --build-only
    // RUN: %clrun %s --build-only --options=-DLAST
    kernel void k() {}
"""


@pytest.fixture
def library(driver_env):
    return driver_env()["OCL_ICD_VENDORS"]


@pytest.fixture
def run(sh, board, library, tmp_path):
    def on_board(*words, env=None):
        flags = [f"-Dexecutor={board.ssh} board", f"-Dicd={library}", "-Dreruns=0", "-v"]
        done = sh("clregress", "run", *flags, "--results", "out.json", *words, env=env)
        assert (tmp_path / "out.json").exists(), done.stderr
        return {test.name: test for test in read_results(tmp_path / "out.json").tests}

    return on_board


def own_clrun(board, tools, name, before):
    """Stands for a clrun that was built for the board."""
    script = board.home / name
    script.write_text(f'#!/bin/sh\n{before}\nexec {shlex.quote(str(tools.clrun))} "$@"\n')
    script.chmod(0o755)
    return f"-Dexecutor-clrun=./{name}"


def test_files_go_both_ways_and_nothing_stays_behind(run, board, write_test, tmp_path):
    for name, body in TESTS.items():
        write_test(body, f"our tests é/{name}")
    (tmp_path / "our tests é/values.txt").write_text("7\n")
    tests = run("our tests é")
    kinds = {name: test.kind for name, test in tests.items()}
    assert kinds == {
        "it's $files.cl": "Pass",
        "host.cl": "Pass",
        "wrong.cl": "Fail",
        "logged.cl": "Fail",
    }
    assert tests["wrong.cl"].differences == [("out[0] = 41", "out[0] = 42")]
    assert "data race" in tests["logged.cl"].output
    assert list(board.temporary.iterdir()) == []


def test_data_files_reach_the_board(run, write_test, tmp_path):
    for name, data in (("in.bin", b"\0\7"), ("out.bin", b"\2\xff"), ("mask.bin", b"\0\1")):
        (tmp_path / name).write_bytes(data)
    write_test("""
        // RUN: %clrun %s --inout x:uchar=@%S/in.bin --expect x=@%S/out.bin \\
        // RUN:   --atol x=1 --ignore x=@%S/mask.bin
        kernel void k(global uchar *x) { ++x[0]; }
    """)
    assert run("answer.cl")["answer.cl"].kind == "Pass"


def test_the_board_gets_the_settings_but_not_the_hosts_paths(run, board, tools, write_test):
    seen = board.home / "seen"
    flag = own_clrun(board, tools, "recording", f'{{ env; echo "$@"; }} >{seen}')
    test = write_test()
    host = {"SECRET": "1", "POCL_KERNEL_CACHE": "0"}
    assert run(flag, "-Ddevice=grind", "-Dtimeout=77", test, env=host)["answer.cl"].kind == "Pass"
    *variables, arguments = seen.read_text().splitlines()
    assert {"CLRUN_DEVICE=0:0", "CLRUN_TIMEOUT=77", "POCL_KERNEL_CACHE=0"} <= set(variables)
    assert any(each.startswith(f"POCL_CACHE_DIR={board.temporary}") for each in variables)
    assert "SECRET=1" not in variables
    # The board shares this file system, so only the path shows that it read a copy.
    assert arguments.startswith(f"host{test} ")


def test_a_lost_connection_is_broken_even_if_a_crash_is_listed(
    run, board, tools, write_test, tmp_path
):
    flag = own_clrun(board, tools, "dying", 'case "$*" in *LAST*) kill -9 $PPID; exit 8;; esac')
    (tmp_path / "known.txt").write_text("answer.cl,Crash\n")
    test = run(flag, "-Dknown=known.txt", write_test(TWO_STEPS))["answer.cl"]
    for leftover in board.temporary.iterdir():
        shutil.rmtree(leftover)
    assert (test.kind, test.status, test.step) == ("Broken", "broken", 1)
    assert "no whole answer" in test.stderr


def test_one_command_takes_its_headers_along(sh, board, tools, library, tmp_path):
    (tmp_path / "include").mkdir()
    (tmp_path / "include/outer.h").write_text('#include "inner.h"\n')
    (tmp_path / "include/inner.h").write_text("#define N 5\n")
    (tmp_path / "k.cl").write_text('#include "outer.h"\nkernel void k(global int *x) { *x = N; }')
    flags = ["--executor", f"{board.ssh} board", "--clrun", tools.clrun, "--icd", library]
    done = sh(
        "clregress", "board", *flags, "--", "k.cl", "--options=-Iinclude", "--out", "x:int[1]"
    )
    assert (done.returncode, done.stdout) == (0, "x[0] = 5\n"), done.stderr


def test_spirv_is_translated_on_the_host(sh, board, write_test):
    if sh("clrun-spirv", "--check").returncode:
        pytest.skip("needs clang and llvm-spirv")
    flags = ["--executor", f"{board.ssh} board", "--clrun", "/bin/echo"]
    done = sh("clregress", "board", *flags, "--", "--via=spirv", write_test(), "--build-only")
    assert done.stdout.startswith("--spirv=host/"), done.stderr


@pytest.mark.parametrize(
    "flags, message",
    [
        (["-Dexecutor={ssh}", "-Dexecutor-clrun={clrun}"], "no OpenCL device"),
        (["-Dexecutor={ssh}", "-Dexecutor-clrun=/absent/clrun"], "/absent/clrun"),
        (["-Dexecutor=false"], "no whole answer from `false`"),
        (["-Dexecutor=./absent"], "cannot start the executor"),
        (["-Dexecutor="], "it is empty"),
        (["-Dexecutor-clrun=clrun"], "needs -Dexecutor"),
    ],
)
def test_a_bad_set_up_never_tests_the_host(sh, board, tools, write_test, flags, message):
    words = [flag.format(ssh=f"{board.ssh} board", clrun=tools.clrun) for flag in flags]
    done = sh("clregress", "run", *words, write_test())
    assert done.returncode == 2
    assert message in done.stderr and "Traceback" not in done.stderr


def test_any_bytes_survive_the_trip_but_a_cut_answer_is_refused(tmp_path):
    files = {"a b/'$(x)'\n": bytes(range(256)) * 40, "empty": b""}
    reply = Board("env", str(tmp_path)).run("echo no >&2; exit 6", files, [*files, "absent"])
    assert (reply.status, reply.stdout, reply.stderr, reply.files) == (6, b"", b"no\n", files)
    with pytest.raises(BoardError, match="no whole answer"):
        Board("sh -c 'sh | head -c 900'", str(tmp_path)).run("true", files, list(files))


def test_a_silent_board_is_given_up(monkeypatch, tmp_path):
    monkeypatch.setattr(board_module, "_PATIENCE_SECONDS", 0.1)
    with pytest.raises(BoardError, match="no answer"):
        Board("sh -c 'exec sleep 60'", str(tmp_path)).run("true")
