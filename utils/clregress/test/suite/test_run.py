"""Whole runs, through `lit` and `clregress run`."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from clregress.support.layout import ROOT

PASSES = """\
// RUN: %clrun %s --out out:int[1] | FileCheck %s
// CHECK: out[0] = 42
kernel void k(global int *out) { out[0] = 42; }
"""
FAILS = PASSES.replace("= 42;", "= 41;")
SKIPS = "// REQUIRES: gpu\n" + PASSES
LLVM_FOLDERS = sorted(
    folder
    for folder in Path("/usr/lib").glob("llvm-*")
    if (folder / "bin/FileCheck").exists() and list(folder.glob("**/utils/lit"))
)


@pytest.fixture
def suite(write_test, tmp_path):
    def write(listed=None, /, **tests):
        for name, body in tests.items():
            write_test(body, f"my tests/area/{name}.cl")
        if listed is not None:
            (tmp_path / "known.txt").write_text(listed)

    return write


@pytest.fixture
def run(sh):
    return lambda *flags, **settings: sh("clregress", "run", "my tests", *flags, **settings)


@pytest.mark.parametrize("llvm", LLVM_FOLDERS, ids=lambda folder: folder.name)
def test_plain_lit_of_each_installed_version(sh, tools, tmp_path, write_test, llvm):
    """In a copy of the checkout, which must stay as it was."""
    checkout = tmp_path / "check out"
    shutil.copytree(ROOT / "utils", checkout / "utils", ignore=shutil.ignore_patterns("__py*"))
    (checkout / "test").mkdir()
    shutil.copy(ROOT / "test/lit.cfg.py", checkout / "test")
    for name, body in (("good", PASSES), ("bad", FAILS), ("skip", SKIPS)):
        write_test(body, f"check out/test/math/{name}.cl")
    (tmp_path / "build/bin").mkdir(parents=True)
    (tmp_path / "build/bin/clrun").symlink_to(tools.clrun)
    (tmp_path / "build/bin/FileCheck").symlink_to(llvm / "bin/FileCheck")
    script = next(p for p in (llvm / "bin/lit", llvm / "build/utils/lit/lit.py") if p.exists())
    known = tmp_path / "known.txt"
    before = sorted(checkout.rglob("*"))

    def lit(path, listed):
        known.write_text(listed)
        return sh(script, path, f"-Dbuild={tmp_path}/build", f"-Dknown={known}", cwd=checkout)

    done = lit("test/", "math/bad.cl,Fail")
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.startswith("Device: 0:0 Oclgrind")
    assert "1 passed, 1 known failures, 1 skipped, 0 unexpected" in done.stdout
    for name, listed, status, said in [
        ("bad", "", 1, "New failures (1)"),
        ("good", "math/good.cl,Fail", 1, "Fixed (1)"),
        ("skip", "", 2, "Nothing ran, so nothing was shown to work"),
    ]:
        done = lit(f"test/math/{name}.cl", listed)
        assert (done.returncode, said in done.stdout) == (status, True), done.stdout
    assert sorted(checkout.rglob("*")) == before


def test_a_shipped_file_applies_to_exactly_its_driver(sh, tmp_path, write_test, oclgrind, tools):
    shutil.copytree(ROOT / "utils", tmp_path / "utils")
    shutil.copy(ROOT / "lit.cfg.py", tmp_path)
    write_test(FAILS, "test/bad.cl")
    (tmp_path / "test/known").mkdir()
    other = tmp_path / f"test/known/oclgrind-{oclgrind.identity.version}-gpu.txt"
    other.write_text("bad.cl,Fail\n")

    def status(*flags):
        return sh("lit", "test", f"-Dbuild={tools.prefix}", *flags).returncode

    assert status() == 1
    other.rename(other.with_stem(oclgrind.identity.id))
    assert (status(), status("-Dknown=none"), status("-Doptions=-w")) == (0, 1, 1)


def test_every_kind_of_change_is_listed(suite, run):
    known = "area/same.cl,Fail\narea/other.cl,Crash\narea/fixed.cl,Fail\narea/gone.cl,Fail\n"
    suite(known, same=FAILS, other=FAILS, fixed=PASSES, new=FAILS)
    done = run("-Dknown=known.txt")
    assert done.returncode == 1
    assert done.stdout.splitlines()[-9:-1] == [
        *("New failures (1):", "  area/new.cl (Fail)"),
        *("Changed kinds (1):", "  area/other.cl (Fail, listed as Crash)"),
        *("Fixed (1):", "  area/fixed.cl (Pass, listed as Fail)"),
        *("Stale names, listed but not a test (1):", "  area/gone.cl"),
    ]


def test_a_stale_name_alone_fails_the_run(suite, run):
    suite("area/gone.cl,Fail\n", good=PASSES)
    done = run("-Dknown=known.txt")
    assert (done.returncode, "but not a test (1):\n  area/gone.cl" in done.stdout) == (2, True)
    assert done.stdout.endswith("1 passed, 0 known failures, 0 skipped, 1 unexpected\n")


def test_a_broken_test_is_never_expected_or_saved(suite, run, tmp_path):
    suite("area/a.cl,Flake\n", a=PASSES.replace("out:int", "out:float"), b=FAILS)
    assert "Broken or not run (1):" in run("-Dknown=known.txt").stdout
    assert run("--save-known", "known.txt").returncode == 2
    assert (tmp_path / "known.txt").read_text() == "area/a.cl,Flake\n"


def test_a_saved_baseline_turns_the_run_green(suite, run, tmp_path):
    suite("# ours\narea/hang.cl,Skip\n", good=PASSES, bad=FAILS, hang=FAILS)
    assert run("--save-known", "known.txt").returncode == 0
    lines, _, facts = (tmp_path / "known.txt").read_text().partition("#@")
    assert lines == "# ours\narea/hang.cl,Skip\narea/bad.cl,Fail\n" and "area/good.cl,Pass" in facts
    assert run("-Dknown=known.txt").returncode == 0


def test_the_baseline_of_another_suite_is_not_emptied(suite, run, tmp_path):
    suite("math/round-literal.cl,Fail\n", good=PASSES)
    done = run("--save-known", "known.txt")
    assert (done.returncode, "a file of its own" in done.stderr) == (2, True)
    assert (tmp_path / "known.txt").read_text() == "math/round-literal.cl,Fail\n"


def test_a_flake_is_told_from_a_regression_and_still_fails(suite, run, tmp_path):
    counter = tmp_path / "count"
    counter.write_text("41")
    suite(
        flaky=f"""\
        // RUN: cp {counter} %t && echo 42 > {counter}
        // RUN: %clrun %s --inout n:int=@%t --expect n=42
        kernel void k(global int *n) {{}}
        """
    )
    done = run("-v")
    assert (done.returncode, "Flaky: the runs gave Fail, Pass" in done.stdout) == (1, True)


def test_timeouts_in_a_row_stop_the_run(suite, run, fault):
    suite(**dict.fromkeys("abcde", PASSES))
    hangs = fault("hang:clCreateBuffer")
    done = run("-j1", "-Dtimeout=2", "-Dreruns=0", env=hangs)
    assert done.returncode == 1
    assert "the device may be wedged" in done.stdout
    assert "New failures (3):" in done.stdout
    assert "Broken or not run (2):" in done.stdout


def test_a_shard_may_skip_everything(suite, run):
    suite(a=SKIPS, b=PASSES)
    assert run("--num-shards", "2", "--run-shard", "1").returncode == 0


def test_results_and_junit(suite, run, tmp_path):
    noisy = FAILS.replace("{ out", '{ printf("<b>]]>\\x1b\\n"); out')
    suite("area/known.cl,Fail\n", good=PASSES, known=FAILS, new=noisy)
    run("-Dknown=known.txt", "--results", "out/r.json", "--xunit-xml-output", "j.xml")
    results = json.loads((tmp_path / "out/r.json").read_text())
    assert (results["format"], results["driver"]["family"]) == (1, "oclgrind")
    assert [(each["name"], each["kind"], each["status"]) for each in results["tests"]] == [
        ("area/good.cl", "Pass", "passed"),
        ("area/known.cl", "Fail", "known"),
        ("area/new.cl", "Fail", "new"),
    ]
    cases = ElementTree.parse(tmp_path / "j.xml").findall(".//testcase")
    assert [[child.tag for child in case] for case in cases] == [[], ["skipped"], ["failure"]]
    assert "<b>]]>" in cases[2][0].text


def test_icd_tests_that_driver_alone(suite, run, driver_env):
    suite(good=PASSES)
    library = driver_env()["OCL_ICD_VENDORS"]
    assert "Device: 0:0 Oclgrind" in run(f"-Dicd={library}", driver="pocl-3.1").stdout
    done = run("-Dicd=libgone.so")
    assert (done.returncode, "libgone.so does not load" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("-Ddevise=x", "unknown parameter -Ddevise"),
        ("-Dicd=libm.so.6", "libm.so.6 loads, but gives the ICD loader no platform"),
        ("-Ddevice=radeon", "no device matches 'radeon'"),
        ("-Dvia=magic", "expected one of"),
        ("-Dvia=spirv", "does not support that"),
        ("-Dknown=nowhere", "cannot read nowhere"),
        ("-Dgpu-jobs=0", "1 or more"),
        ("nowhere.cl", "neither a file or folder here"),
    ],
)
def test_bad_parameters(suite, run, flag, message):
    suite(good=PASSES)
    done = run(flag)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize(
    ("body", "flags", "status"),
    [(PASSES, [], 0), (FAILS, [], 1), (SKIPS, [], 125), (FAILS, ["-Dicd=libgone.so"], 125)],
)
def test_bisect(sh, write_test, body, flags, status):
    assert sh("clregress", "run", "--bisect", write_test(body), *flags).returncode == status


def test_bisect_stops_git_for_a_misspelt_test(sh):
    assert sh("clregress", "run", "--bisect", "nowhere.cl").returncode == 128
