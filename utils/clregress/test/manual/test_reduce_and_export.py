"""Runs the commands of docs/reduce-and-export.md."""

import re

from clregress.support.layout import ROOT

PAGE = (ROOT / "docs/reduce-and-export.md").read_text(encoding="utf-8")


def test_the_commands_do_what_the_page_says(sh, tmp_path):
    for name in ("test", "utils"):
        (tmp_path / name).symlink_to(ROOT / name)
    reduce, export, session = re.findall(r"^```(?:sh|console)\n(.*?)\n```", PAGE, re.M | re.S)

    done = sh("sh", "-c", f"{reduce} --time-limit 1 --good oclgrind-21.10")
    assert (done.returncode, "The time limit was reached" in done.stdout) == (0, True), done.stderr
    assert sh("clregress", "lint", "small.cl").returncode == 0

    done = sh("sh", "-ec", export)
    assert done.returncode == 0, done.stderr
    command, *shown = session.splitlines()
    assert sh("sh", "-c", command.removeprefix("$ ")).stdout.splitlines() == shown
    assert "\n".join(shown) in (tmp_path / "ticket/REPORT.md").read_text(encoding="utf-8")
