"""JSON as dataclasses."""

import json
import random
from dataclasses import asdict

from clregress.plan.model import Plan
from clregress.results.result_file import Results, parse_results
from clregress.support.errors import UserError
from clregress.support.files import read_json
from clregress.support.layout import ROOT
from clregress.support.records import from_json

RELEASED = ROOT / "utils/clregress/test/released"


def test_a_plan_has_its_types():
    plan = from_json(Plan, read_json(RELEASED / "plan.json") | {"added later": 1})
    assert plan.launches[0].global_ == [1]
    assert plan.launches[0].arguments[0].values == (7).to_bytes(4, "little")
    assert [variable.name for *_, variable in plan.outputs()] == ["o"]


def test_a_spoilt_file_is_refused_or_reads_back():
    generator = random.Random(1)
    outcomes = set()
    for _ in range(500):
        document = read_json(RELEASED / "results.json")
        holder = generator.choice([document, document["driver"], *document["tests"]])
        holder[generator.choice(list(holder))] = generator.choice([None, 1, "x", [], [1], {}, [[]]])
        try:
            results = parse_results(document, RELEASED)
        except UserError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        assert from_json(Results, json.loads(json.dumps(asdict(results)))) == results
    assert outcomes == {"refused", "read"}
