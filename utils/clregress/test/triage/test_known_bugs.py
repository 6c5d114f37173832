import pytest

from clregress.drivers.identity import Identity
from clregress.results import known
from clregress.results.kinds import Kind
from clregress.testfile.source import TestFile
from clregress.triage import known_bugs
from clregress.triage.sighting import Sighting
from clregress.triage.traits import traits

BUGS = {
    "rotate.cl": ("Seen: o[0] = 1", "*o = rotate(*o, 1) + popcount(*o);"),
    "hadd.cl": ("Seen: o[0] = 1", "*o = hadd(*o, 1) + clz(*o);"),
    "load.cl": ("Seen: crash: no such register\n// Fixed: 7.7", "*o = vload2(0, o).x;"),
    **{f"other-{at}.cl": ("Seen: unknown", "*o = 1;") for at in range(200)},
}
MEASURED = {
    "1.0": "rotate.cl,Fail\nhadd.cl,Fail\nload.cl,Crash\n",
    "2.0": "#@format,2\nrotate.cl,Fail\n#@test,rotate.cl,Fail,0,wrong-output\n",
    "3.0": "#@format,2\n#@test,rotate.cl,Unsupported,0\n",
    "10.0": "#@format,2\n#@test,rotate.cl,Pass,0\n",
}


@pytest.fixture
def ask(tmp_path, monkeypatch):
    def source(body, header=""):
        return TestFile(tmp_path, f"{header}\nkernel void k(global int *o) {{ {body} }}")

    corpus = []
    for name, (seen, body) in BUGS.items():
        test = source(body, f"// Title.\n// Report: about {name}\n// Driver: Acme 1.0\n// {seen}")
        corpus.append(known_bugs.KnownBug(name, test, traits(test)))
    for version, text in MEASURED.items():
        (tmp_path / f"acme-{version}-cpu.txt").write_text(text)
    monkeypatch.setattr(known, "KNOWN", tmp_path)
    monkeypatch.setattr(known_bugs, "KNOWN", tmp_path)
    monkeypatch.setattr(known_bugs, "read_corpus", lambda: corpus)

    def describe(body, kinds, message=""):
        sightings = [
            Sighting(Identity("acme", version, "cpu", "", "", ""), kind, "wrong-output", message)
            for version, kind in kinds.items()
        ]
        return "\n".join(known_bugs.describe(source(body), sightings))

    return describe


def test_a_match_comes_with_its_report_and_its_fix(ask):
    said = ask("int n = popcount(o[1]); o[2] = abs(rotate(n, 3));", {"1.0": Kind.FAIL})
    assert said.count("may be known") == 1 and "Report: about rotate.cl" in said
    assert "Fixed: by acme 10.0" in said


def test_other_versions_or_other_builtins_are_no_match(ask):
    body, nothing = "*o = hadd(*o, 1) + clz(*o);", "No test of the corpus matches."
    assert "hadd.cl" in ask(body, {"1.0": Kind.FAIL, "2.0": Kind.PASS})
    assert ask(body, {"1.0": Kind.PASS, "2.0": Kind.FAIL}) == nothing
    assert ask("*o = abs(*o);", {"1.0": Kind.FAIL}) == nothing


def test_a_crash_is_known_by_its_message(ask):
    body = "*o = vload4(0, o).x;"
    assert "Fixed: 7.7" in ask(body, {"1.0": Kind.CRASH}, "fatal: no such register r9")
    assert "load.cl" not in ask(body, {"1.0": Kind.CRASH}, "fatal: out of labels")


def test_a_release_that_nobody_has_measured_matches_by_its_family(ask):
    assert "rotate.cl" in ask("*o = rotate(popcount(*o), 1);", {"1.5": Kind.FAIL})


def test_the_command_names_a_corpus_test_before_its_verdict(sh, write_test):
    path = write_test(
        """
        // RUN: %clrun %s --inout v:long=-7,2,1 | FileCheck %s
        // CHECK: v[0] = -13
        // CHECK: v[1] = 2
        // CHECK: v[2] = 1
        kernel void gain(global long *v) { *v = mad_sat(v[0], v[1], v[2]); }
        """,
        header="",
    )
    lines = sh("clregress", "triage", path, "--drivers", "oclgrind-21.10").stdout.splitlines()
    assert "may be known: integer/mad-sat-long-negative-product.cl" in lines
    assert lines[-1] == "verdict: undecided"
