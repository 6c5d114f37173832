"""`lit` and `clregress run` find, name and judge tests alike."""

import re

import pytest

from clregress.results.known import read_known
from clregress.support.layout import CORPUS, ROOT

NAME = "math/round-literal.cl"
FAILS = "// RUN: %clrun %s --out o:int[1] --expect o=1\nkernel void k(global int *o) { *o = 2; }\n"


@pytest.fixture(params=["lit", "clregress run"])
def run(request, sh, tools):
    def from_the_checkout(*words):
        return sh(*request.param.split(), f"-Dbuild={tools.prefix}", *words, cwd=ROOT)

    return from_the_checkout


@pytest.mark.parametrize("path", ["test", "test/"])
def test_every_file_of_the_corpus_is_found(run, path):
    found = re.findall(r"^  clregress :: (.*)", run("--show-tests", path).stdout, re.M)
    files = [each for each in CORPUS.rglob("*") if each.suffix.lower() == ".cl"]
    assert any(name.startswith("build/") for name in found)
    assert sorted(found) == sorted(each.relative_to(CORPUS).as_posix() for each in files)


def test_lit_finds_the_corpus_from_the_checkouts_root(sh, tools):
    listed = (sh("lit", f"-Dbuild={tools.prefix}", "--show-tests", ROOT / p) for p in (".", "test"))
    whole, corpus = (done.stdout for done in listed)
    assert whole == corpus and NAME in whole


@pytest.mark.parametrize("spelling", [NAME, f"test/{NAME}"])
def test_both_spellings_filter(run, spelling):
    done = run("test", "--filter", f":: {spelling}")
    assert (done.returncode, re.findall("^PASS: (.*) ", done.stdout, re.M)) == (
        0,
        [f"clregress :: {NAME} (1 of"],
    )
    assert "did not match any" in run(f"test/{NAME}", "--filter-out", f":: {spelling}").stderr


def test_the_word_test_is_not_in_every_name(run):
    assert run(f"test/{NAME}", "--filter-out", "test").returncode == 0


@pytest.mark.parametrize("prefix", ["", "test/", "clregress :: test/"])
def test_both_spellings_are_expected_to_fail(run, prefix):
    done = run(f"test/{NAME}", "--xfail", prefix + NAME)
    assert (done.returncode, f"Fixed (1):\n  {NAME}" in done.stdout) == (1, True)
    bug = "math/fract-loses-negative-zero.cl"
    assert run(f"test/{bug}", "-Dknown=none", "--xfail", prefix + bug).returncode == 0


@pytest.mark.parametrize(
    "setting", ["config.unsupported = True", "config.available_features.remove('fp64')"]
)
def test_a_local_configuration_is_obeyed(sh, write_test, tmp_path, setting):
    write_test(name="t/a.cl")
    write_test(f"// REQUIRES: fp64\n{FAILS}", "t/sub/b.cl")
    (tmp_path / "t/sub/lit.local.cfg").write_text(setting)
    done = sh("clregress", "run", "t")
    assert (done.returncode, "1 passed, 0 known failures, 1 skipped" in done.stdout) == (0, True)


def test_the_corpus_and_a_folder_share_one_baseline(sh, write_test, tmp_path):
    write_test(FAILS, "ours/wrong.cl")
    bug = "math/fract-loses-negative-zero.cl"
    assert sh("clregress", "run", "ours", bug, "--save-known", "known.txt").returncode == 0
    assert read_known(tmp_path / "known.txt") == {bug: "Fail", "wrong.cl": "Fail"}
    done = sh("clregress", "run", bug, "ours", NAME, "-Dknown=known.txt")
    assert (done.returncode, "1 passed, 2 known failures" in done.stdout) == (0, True)


def test_two_tests_cannot_have_one_name(sh, write_test):
    write_test(name=f"ours/{NAME}")
    done = sh("clregress", "run", "ours", NAME)
    assert (done.returncode, f"are both named {NAME}" in done.stderr) == (2, True)
