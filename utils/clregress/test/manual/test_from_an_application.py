"""Follows docs/from-an-application.md."""

import re
import shutil
import time

import pytest

from clregress.support.layout import ROOT

PAGE = (ROOT / "docs/from-an-application.md").read_text(encoding="utf-8")
SESSION, COMMANDS, RESULT = re.findall(r"^```\w+\n(.*?)^```", PAGE, re.M | re.S)


@pytest.fixture(autouse=True)
def application(sh, tmp_path):
    shutil.copytree(ROOT / "docs/examples/spots", tmp_path, dirs_exist_ok=True)
    lines = SESSION.splitlines()
    done = sh("sh", "-ec", "\n".join(line[2:] for line in lines if line.startswith("$ ")))
    assert done.stdout.splitlines() == [line for line in lines if not line.startswith("$ ")]


def test_the_result_that_is_shown_has_the_applications_bug(sh, tmp_path):
    (tmp_path / "shown.cl").write_text(RESULT)
    assert sh("clregress", "run", "shown.cl").returncode == 0
    assert sh("clregress", "run", "shown.cl", driver="rusticl-22.3").returncode == 1


@pytest.mark.slow
def test_three_commands_give_a_short_proven_test(sh, tmp_path):
    assert len(COMMANDS.splitlines()) == 3
    start = time.monotonic()
    done = sh("sh", "-ec", COMMANDS, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    assert time.monotonic() - start < 300
    assert "small.cl: reproduced on rusticl-22.3.6-llvmpipe" in done.stdout
    small = (tmp_path / "small.cl").read_text()
    assert len(small.splitlines()) < 30 and "%S" not in small
    results = re.compile(r"^// (?:Seen|CHECK): .*", re.M)
    assert results.findall(small) == results.findall(RESULT)
