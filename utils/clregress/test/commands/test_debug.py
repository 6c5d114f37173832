"""`clregress run --debug` and `--bisect --follow`."""

import os
import subprocess

import pytest

SECOND_FAILS = """
// RUN: %clrun %s --save-binary %t.bin
// RUN: %clrun %s --binary %t.bin --out out:int[1] | FileCheck %s
// CHECK: out[0] = 42
kernel void answer(global int *out) { out[0] = 41; }
"""


def test_the_printed_command_runs_the_failing_line_on_that_driver(sh, write_test):
    words = ["run", "--debug", write_test(SECOND_FAILS), "--device", "oclgrind-21.10"]
    done = sh("clregress", *words, driver="rusticl-22.3", env={"CLREGRESS_DEBUGGER": "nice"})
    assert done.returncode == 1  # with no terminal the test still runs
    command = done.stdout.splitlines()[0]
    assert " && nice " in command and command.endswith(" --debug)")
    assert sh("sh", "-c", command, driver="rusticl-22.3").stdout == "out[0] = 41\n"


def test_on_a_terminal_the_debugger_starts(driver_env, write_test):
    screen, terminal = os.openpty()
    variables = driver_env() | {"CLREGRESS_DEBUGGER": "gdb -batch -ex run --args"}
    command = ["clregress", "run", "--debug", write_test()]
    subprocess.run(command, env=variables, stdin=terminal, stdout=terminal, timeout=120, check=True)
    shown = os.read(screen, 1 << 16).decode()
    assert "out[0] = 42" in shown and "exited normally" in shown
    os.close(screen), os.close(terminal)


def test_for_a_folder_it_is_lits_flag(sh, write_test):
    done = sh("clregress", "run", "--debug", write_test().parent)
    assert (done.returncode, "gdb" in done.stdout, "lit: " in done.stderr) == (0, False, True)


@pytest.mark.parametrize(
    ("injected", "kind", "status"),
    [("", "Crash", 0), ("skip-launch", "Crash", 125), ("crash:clFinish", "crash", 1)],
)
def test_bisect_follows_one_kind(sh, write_test, fault, injected, kind, status):
    variables = fault(injected) if injected else {}
    done = sh("clregress", "run", "--bisect", write_test(), "--follow", kind, env=variables)
    assert done.returncode == status, done.stdout + done.stderr
