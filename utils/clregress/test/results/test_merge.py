from xml.etree import ElementTree

import pytest

from clregress.results.result_file import read_results
from clregress.results.shards import merge
from clregress.support.errors import UserError

A, B, C = (("a.cl", "Pass"), ("b.cl", "Pass"), ("c.cl", "Pass"))


def merged(*paths):
    return merge([(path, read_results(path)) for path in paths])


def test_shards_join_in_any_order_and_one_may_skip_everything(result_file):
    first = result_file("1.json", A, C, shard=(1, 2))
    second = result_file("2.json", ("b.cl", "Unsupported"), shard=(2, 2), device="Another CPU")
    whole = merged(second, first)
    assert [test.name for test in whole.tests] == ["a.cl", "b.cl", "c.cl"]
    assert whole.is_green and whole.shard is None


@pytest.mark.parametrize(
    "tests, fields, message",
    [
        ([B], {"shard": (1, 2)}, "shard 1 of 2 is given twice"),
        ([B], {"shard": (2, 3)}, "differ in their number of shards"),
        ([B], {"shard": None}, "differ in their number of shards"),
        ([B], {"shard": (3, 2)}, "claims to be shard 3 of 2"),
        ([B], {"version": "1.1"}, "differ in their driver"),
        ([B], {"device": "Another GPU"}, "differ in their device"),
        ([B], {"via": "binary"}, "differ in their -Dvia"),
        ([B], {"options": "-w"}, "differ in their -Doptions"),
        ([A], {}, "a.cl is in more than one shard"),
        ([B, C], {}, r"shards of sizes \[1, 2\]"),
    ],
)
def test_files_that_are_not_one_run_are_refused(result_file, tests, fields, message):
    first = result_file("1.json", A, shard=(1, 2), kind="gpu")
    second = result_file("2.json", *tests, **{"shard": (2, 2), "kind": "gpu"} | fields)
    with pytest.raises(UserError, match=message):
        merged(first, second)


def test_a_run_of_nothing_but_skips_is_refused(result_file):
    files = [result_file(f"{n}.json", (f"{n}.cl", "Unsupported"), shard=(n, 2)) for n in (1, 2)]
    with pytest.raises(UserError, match="no shard ran a test"):
        merged(*files)


def test_a_missing_shard_is_an_error_and_writes_nothing(sh, result_file, tmp_path):
    done = sh("clregress", "merge", result_file("1.json", A, shard=(1, 3)), "-o", "all.json")
    assert done.returncode == 2
    assert "shard 2 of 3 is missing, and 1 more" in done.stderr
    assert not (tmp_path / "all.json").exists()


@pytest.mark.parametrize("kind, stale", [("Crash", []), ("Pass", ["gone.cl"])])
def test_one_red_shard_makes_the_whole_red(sh, result_file, tmp_path, kind, stale):
    first = result_file("1.json", A, shard=(1, 2), stale=stale)
    second = result_file("2.json", ("b.cl", kind), shard=(2, 2), stale=stale)
    done = sh("clregress", "merge", first, second, "-o", "all.json", "--junit", "all.xml")
    assert done.returncode == 1
    assert done.stdout.endswith("1 unexpected\n")
    assert not read_results(tmp_path / "all.json").is_green
    assert len(ElementTree.parse(tmp_path / "all.xml").findall(".//failure")) == 1
