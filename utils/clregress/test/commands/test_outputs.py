"""No command replaces a file that it could not make again."""

import json

import pytest

from clregress.support.layout import CORPUS

DRIVERS = "--drivers=oclgrind-21.10,rusticl-22.3"
BUG = CORPUS / "integer/mad-sat-long-negative-product.cl"


@pytest.mark.parametrize(
    "command",
    [
        "run answer.cl --results {}",
        "run answer.cl --xunit-xml-output {}",
        "run answer.cl --output {}",
        "run answer.cl --save-known {}",
        "merge r.json -o {}",
        "merge r.json -o all.json --junit {}",
        "report r.json -o {}",
        f"prove {DRIVERS} answer.cl --json {{}}",
        f"reduce {BUG} --device oclgrind-21.10 -o {{}}",
        "new r.json -o {}",
    ],
)
def test_a_file_of_another_kind_is_refused(sh, write_test, result_file, command):
    write_test(), result_file("r.json", ("a.cl", "Pass"))
    other = write_test(name="precious.md")
    before = other.read_text()
    done = sh("clregress", *command.format(other.name).split())
    assert (done.returncode, other.name in done.stderr) == (2, True), done.stderr
    assert other.read_text() == before


def test_a_file_of_its_own_kind_is_replaced(sh, write_test):
    write_test()
    for _ in range(2):
        for command in (
            "run answer.cl --results r.json --xunit-xml-output j.xml --output lit.json",
            "merge r.json -o all.json --junit j.xml",
            "report all.json -o r.md -o r.html",
        ):
            assert sh("clregress", *command.split()).returncode == 0


@pytest.mark.parametrize("name", ["repro.c", "REPORT.md"])
def test_an_edited_export_survives(sh, write_test, tmp_path, name):
    def export(*flags):
        return sh("clregress", "export", "answer.cl", "-o", "out", *flags).returncode

    path = write_test()
    assert export() == 0
    path.write_text(path.read_text().replace("42", "43"))
    assert export() == 0 and "43" in (file := tmp_path / "out" / name).read_text()
    file.write_text(edited := f"A note.\n{file.read_text()}")
    assert (export(), file.read_text()) == (2, edited)
    assert export("--force") == 0 and file.read_text() != edited


def test_proving_one_file_keeps_the_others(sh, write_test, tmp_path):
    write_test(name="a.cl"), write_test(name="b.cl")
    for files in (["a.cl", "b.cl"], ["a.cl"]):
        assert sh("clregress", "prove", DRIVERS, "--json", "p.json", *files).returncode == 0
    proofs = json.loads((tmp_path / "p.json").read_text())["proofs"]
    assert [each["name"] for each in proofs] == ["a.cl", "b.cl"]
