"""A baseline excuses what was measured, and nothing else."""

import pytest

from clregress.support.layout import CORPUS, ROOT, find_tests, name_of, retired_names

KNOWN = "-Dknown=known.txt"
WITH_CONTROL = """\
// RUN: %clrun %s --out o:int[1] | FileCheck %s
// RUN: %clrun %s --options=-DCONTROL --out o:int[1] | FileCheck %s
// CHECK: o[0] = 1
#ifndef CONTROL
#define VALUE 2
#elif !defined VALUE
#define VALUE 1
#endif
kernel void k(global int *o) { *o = VALUE; }
"""


def ends(done, status, words):
    assert (done.returncode, words in done.stdout + done.stderr) == (status, True), (
        done.stdout + done.stderr
    )


def test_a_lost_feature_is_red_but_one_never_had_is_not(good, save, run_t, fault, tmp_path):
    good(), good("double.cl", "// REQUIRES: fp64\n")
    without = fault("hide-extension", "cl_khr_fp64")
    save()
    ends(run_t(KNOWN, env=without), 1, "run when the baseline was saved (1):\n  double.cl")
    save(env=without)
    ends(run_t(KNOWN, env=without), 0, "1 passed, 0 known failures, 1 skipped")
    ends(run_t(KNOWN), 0, "2 passed")
    (tmp_path / "known.txt").write_text("double.cl,Fail\n")  # format 1 records no skips
    ends(run_t(KNOWN, env=without), 0, "Listed, but skipped on this device (1)")


@pytest.mark.parametrize(
    "name", ["skip-launch", "error:clCreateBuffer", "fail-event", "clobber-input"]
)
def test_a_known_failure_covers_no_other(good, wrong, save, run_t, fault, name):
    good(), wrong()
    save()
    ends(run_t(KNOWN), 0, "1 known failures")
    ends(run_t(KNOWN, env=fault(name, when="WRONG")), 1, "Not the known failure (1):\n  wrong.cl")


def test_its_wrong_values_may_vary(good, wrong, save, run_t, fault, tmp_path):
    good(), wrong()
    save()
    ends(run_t(KNOWN, env=fault("patch", "0 1 0 set 07", when="WRONG")), 0, "1 known failures")
    assert (tmp_path / "fired").exists()


def test_it_does_not_cover_its_control(write_test, save, run_t, fault):
    write_test(WITH_CONTROL, "t/a.cl")
    save()
    broken = fault("prepend", "#ifdef CONTROL\n#define VALUE 3\n#endif")
    ends(run_t(KNOWN, "-v", env=broken), 1, "saved they gave: wrong-output; pass.")


@pytest.mark.parametrize("name", ["error:clCreateContext", "skip-launch", "fail-build"])
def test_a_dead_device_gives_no_baseline_and_meets_none(good, run_t, fault, tmp_path, name):
    good("a.cl"), good("b.cl")
    ends(run_t("--save-known", "known.txt", env=fault(name)), 2, "was left as it is")
    assert not (tmp_path / "known.txt").exists()
    (tmp_path / "known.txt").write_text("a.cl,Flake\nb.cl,Flake\n")
    done = run_t(KNOWN, env=fault(name))
    assert done.returncode and ("trivial kernel" in done.stdout or "Not the known" in done.stdout)


def test_a_newer_test_is_told_from_a_regression(good, wrong, save, run_t, fault):
    good("old.cl", "// OLD\n")
    save()
    wrong("new.cl")
    done = run_t(KNOWN, env=fault("skip-launch", when="OLD"))
    ends(done, 1, "New failures (1):\n  old.cl (Fail)\nNewer than the baseline")
    ends(done, 1, "regressions (1):\n  new.cl (Fail)")


def test_a_name_may_start_with_a_dot(good, wrong, run_t, tmp_path):
    good(), wrong()
    (tmp_path / "known.txt").write_text("./wrong.cl,Fail\n")
    ends(run_t(KNOWN), 0, "1 known failures")
    (tmp_path / "known.txt").write_text(f"wrong.cl,Fail\n{tmp_path}/t/good.cl,Fail\n")
    ends(run_t(KNOWN), 2, "Stale names")


def test_no_released_name_is_stale(sh, tmp_path):
    released = (ROOT / "utils/clregress/test/released/corpus-names.txt").read_text().split()
    assert set(released) - set(map(name_of, find_tests([]))) <= set(retired_names())
    assert all((CORPUS / heir).is_file() for heir in retired_names().values() if heir)
    (tmp_path / "known.txt").write_text("".join(f"{n},Flake\n" for n in released))
    ends(sh("clregress", "run", "math/round-literal.cl", KNOWN), 0, "0 unexpected")


def test_a_successor_takes_over_what_was_listed(sh, fault, tmp_path):
    old, heir = "printf/empty-format.cl", "printf/uncommon-formats-mishandled.cl"
    (tmp_path / "known.txt").write_text(f"{old},Fail\n")
    done = sh("clregress", "run", old, KNOWN, env=fault("print", "wrong\n", when="printf"))
    ends(done, 0, f"XFAIL: clregress :: {heir}")


def test_tests_of_quality_can_be_left_out(good, wrong, run_t):
    good(), wrong(before="// Quality: no rule demands it\n")
    ends(run_t(), 1, "New failures")
    ends(run_t("-Dquality=skip"), 0, "1 passed, 0 known failures, 1 skipped")


@pytest.mark.parametrize("is_released", [False, True])
def test_saving_elsewhere_keeps_the_entries(good, wrong, save, sh, tmp_path, is_released):
    wrong("a.cl"), wrong("b.cl"), good("sub/a.cl")
    save()
    file = tmp_path / "known.txt"
    if is_released:
        file.write_text(file.read_text().partition("#@")[0])
    before = file.read_text()
    for words, driver in [(["t/sub"], "oclgrind-21.10"), (["t"], "rusticl-22.3")]:
        done = sh("clregress", "run", *words, "--save-known", file, driver=driver)
        ends(done, 2, "a file of its own")
        assert file.read_text() == before
    for words in (["t/sub", "-Droot=t"], ["t", "--filter=a.cl"]):
        ends(sh("clregress", "run", *words, "--save-known", file), 0, "Saved 2 known")


def test_a_joint_baseline_serves_and_survives_a_run_of_one_part(wrong, sh):
    bug = "math/fract-loses-negative-zero.cl"
    wrong()
    for words in (["t"], [bug], ["t"]):
        done = sh("clregress", "run", *words, "--save-known", "known.txt")
    ends(done, 0, "Saved 2 known")
    ends(sh("clregress", "run", bug, KNOWN), 0, "1 known failures")


def test_a_known_crash_of_the_linker_covers_none_of_the_compiler(
    write_test, good, save, run_t, fault
):
    good(), write_test("// RUN: %clrun %s --via link --build-only\nkernel void k() {}", "t/a.cl")
    save(env=fault("crash:clLinkProgram"))
    ends(run_t(KNOWN, env=fault("crash:clCompileProgram")), 1, "Not the known failure (1)")


def test_only_a_saved_baseline_holds_the_machines_limits(sh, fault):
    tests = [
        "math/round-literal.cl",
        "math/double-log.cl",
        "barrier/tree-reduction-two-part-guard.cl",
    ]
    small = fault("device-info", "1004 1")  # work-groups of one item
    ends(sh("clregress", "run", *tests, env=small), 0, " 1 skipped")
    ends(
        sh("clregress", "run", *tests, env=fault("hide-extension", "cl_khr_fp64")),
        1,
        "Skipped, but",
    )
    ends(sh("clregress", "run", *tests, "--save-known=known.txt"), 0, "Saved")
    ends(sh("clregress", "run", *tests, KNOWN, env=small), 1, "Skipped, but")
