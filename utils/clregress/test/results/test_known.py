"""Reading and updating known-failure files."""

import random

import pytest

from clregress.drivers.identity import Identity
from clregress.results.baseline import Measured, status_of
from clregress.results.kinds import DRIVER_FAILURES, RAN, Kind
from clregress.results.known import read_known, read_known_file
from clregress.results.result_file import Results, Status, TestResult
from clregress.results.saving import save_known, updated_lines
from clregress.support.errors import UserError


def test_a_file_as_people_save_it(tmp_path):
    path = tmp_path / "known.txt"
    path.write_bytes('\ufeff# é\r\n\r\n a b.cl , FAIL # why\r\n"c,d.cl",crash'.encode())
    assert read_known(path) == {"a b.cl": Kind.FAIL, "c,d.cl": Kind.CRASH}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("b.cl", "expected NAME,KIND"),
        ("b.cl;Fail", "expected NAME,KIND"),
        (",Fail", "expected NAME,KIND"),
        ("b.cl,Broken", "'Broken' is not one of"),
        ("b.cl,Pass", "'Pass' is not one of"),
        ("a.cl,Crash", "already listed on line 1"),
    ],
)
def test_a_malformed_line_is_named(tmp_path, line, message):
    path = tmp_path / "known.txt"
    path.write_text(f"a.cl,Fail\n\n{line}\n")
    with pytest.raises(UserError, match=f"known.txt:3: .*{message}"):
        read_known(path)


@pytest.mark.parametrize(
    ("kind", "listed", "status"),
    [
        (Kind.FAIL, Kind.FAIL, Status.KNOWN),
        (Kind.CRASH, Kind.FAIL, Status.CHANGED),
        (Kind.PASS, Kind.FAIL, Status.FIXED),
        (Kind.PASS, Kind.FLAKE, Status.PASSED),
        (Kind.CRASH, Kind.FLAKE, Status.KNOWN),
        (Kind.BROKEN, Kind.FLAKE, Status.BROKEN),
        (Kind.BUILD, None, Status.NEW),
    ],
)
def test_statuses(kind, listed, status):
    assert status_of(kind, listed) == status


def test_an_update_keeps_comments_and_what_it_did_not_measure(tmp_path):
    for name in "abcdef":
        (tmp_path / f"{name}.cl").touch()
    path = tmp_path / "known.txt"
    path.write_text(
        "# ours\na.cl,Fail  # ticket 1\n\nb.cl,Fail # ticket 2\n"
        "c.cl,Flake\nd.cl,Build\ngone.cl,Fail\n"
    )
    measured = {"a.cl": Kind.CRASH, "b.cl": Kind.PASS, "c.cl": Kind.PASS, "e.cl": Kind.FAIL}
    lines = updated_lines(read_known_file(path).lines, measured, [tmp_path])
    assert "".join(f"{line.text}\n" for line in lines) == (
        "# ours\na.cl,Crash  # ticket 1\n\n# b.cl: ticket 2\nc.cl,Flake\nd.cl,Build\ne.cl,Fail\n"
    )


def test_what_is_saved_reads_back(tmp_path):
    generator = random.Random(1)
    path = tmp_path / "known.txt"
    driver = Identity("acme", "1", "gpu", "Acme", 'A, "B" #1', "1")
    for _ in range(200):
        stems = {"".join(generator.choices("ab é,\"'", k=4)).strip() for _ in range(4)}
        kinds = {f"{stem}.cl": generator.choice([*RAN, Kind.UNSUPPORTED]) for stem in stems}
        kinds["ran.cl"] = Kind.PASS
        tests = [
            TestResult(n, k, Status.NEW, hash="1", symptoms=["a b", "c"]) for n, k in kinds.items()
        ]
        path.unlink(missing_ok=True)
        save_known(path, Results(driver, tests), [tmp_path])
        known = read_known_file(path)
        assert known.listed == {
            name: kind for name, kind in kinds.items() if kind in DRIVER_FAILURES
        }
        assert known.measured == {n: Measured(k, "1", ("a b", "c")) for n, k in kinds.items()}
        assert (known.roots, known.driver[2]) == ([tmp_path], driver.model)


@pytest.mark.parametrize(("line", "message"), [("format,3", "format 3"), ("tset,a.cl", "tset")])
def test_a_fact_that_is_not_understood_is_named(tmp_path, line, message):
    (path := tmp_path / "known.txt").write_text(f"#@format,2\n#@{line}\n")
    with pytest.raises(UserError, match=f"known.txt:2: .*{message}"):
        read_known(path)
