"""What is stored about the corpus is of the present tests, and the README claims just that."""

from clregress.drivers import zoo
from clregress.results.known import read_known_file
from clregress.results.proof_file import counts, parse_proofs, what_is_shown
from clregress.support.files import read_json
from clregress.support.layout import CORPUS, KNOWN, RECORDS, ROOT, find_tests, name_of
from clregress.testfile.source import TestFile

HASHES = {name_of(path): TestFile.read(path).hash for path in find_tests([])}
PROOFS = parse_proofs(read_json(CORPUS / "proofs.json"), CORPUS)


def test_every_test_is_proven_as_it_is():
    assert {proof.name: proof.hash for proof in PROOFS} == HASHES
    assert [proof.name for proof in PROOFS if proof.problems] == []


def test_the_readme_quotes_the_counts():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert what_is_shown(PROOFS) in readme and counts(PROOFS) in readme


def test_every_test_is_measured_as_it_is_on_every_driver_of_the_zoo():
    recorded = {path.stem for path in RECORDS.glob("*.json")}
    files = [p for p in KNOWN.glob("*.txt") if p.stem not in recorded and ".any-cpu" not in p.stem]
    assert len(files) == len(zoo.entries())
    for path in files:
        measured = read_known_file(path).measured
        assert {name: each.hash for name, each in measured.items()} == HASHES, path
