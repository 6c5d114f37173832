"""What the first release wrote, and what was written against it, means what it meant then.

The files in released/ were made by commit 5ad4904. Never change them.
"""

import json
import shutil
from pathlib import Path

import pytest

from clregress.results.result_file import read_results, write_results
from clregress.support.files import read_json
from clregress.support.layout import ROOT

RELEASED = Path(__file__).with_name("released")
LAST_LINE = "oclgrind-21.10-cpu: 4 passed, 1 known failures, 1 skipped, 0 unexpected"


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)


def verdicts(path):
    return [(t.name, t.kind, t.status, t.listed, t.hash) for t in read_results(path).tests]


def is_within(old, new):
    """Whether `new` has all of `old`; it may have further fields."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@pytest.mark.parametrize("program", [("clregress", "run"), ("lit",)])
def test_tests_baseline_and_config_give_the_same_verdicts(sh, tools, tmp_path, program):
    variables = {"PYTHONPATH": str(ROOT / "utils"), "CLREGRESS_BUILD": str(tools.prefix)}
    done = sh(*program, "ours", "-Dknown=known.txt", "-Dresults=now.json", env=variables)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, LAST_LINE), done.stdout
    assert verdicts(tmp_path / "now.json") == verdicts(RELEASED / "results.json")


def test_a_result_file_opens_whole(tmp_path):
    write_results(tmp_path / "again.json", read_results(RELEASED / "results.json"))
    assert is_within(read_json(RELEASED / "results.json"), read_json(tmp_path / "again.json"))


def test_shards_merge(sh, tmp_path):
    done = sh("clregress", "merge", "shard-2.json", "shard-1.json", "-o", "all.json")
    assert (done.returncode, done.stdout) == (0, f"{LAST_LINE}\n")
    assert verdicts(tmp_path / "all.json") == verdicts(RELEASED / "results.json")


def test_results_accuracy_and_proofs_make_the_same_report(sh, tmp_path):
    files = ["results.json", "clulp.json", "proofs.json"]
    assert sh("clregress", "report", *files, "-o", "summary.md", "-o", "page.html").returncode == 0
    assert (tmp_path / "summary.md").read_text() == (RELEASED / "summary.md").read_text()
    assert '"proof":"simulated' in (tmp_path / "page.html").read_text()


def test_the_plan_keeps_its_fields(sh):
    flags = ["--in", "x:int=7", "--out", "o:int[1]", "--print-plan"]
    now = json.loads(sh("clrun", "ours/square.cl", *flags).stdout)
    assert is_within(read_json(RELEASED / "plan.json"), now)
