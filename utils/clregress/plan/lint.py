"""All that can be found wrong with a test without a driver."""

import re
from collections.abc import Iterator

from clregress.plan.query import plan_of
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.testfile.output_flow import is_judged
from clregress.testfile.script import pipelines
from clregress.testfile.source import HEADER_FIELDS, OWN_FINDING, TestFile
from clregress.testfile.traps import PLACEHOLDER, Problem, traps


def lint(test: TestFile, tools: Tools) -> list[Problem]:
    return sorted([*_header(test), *(traps(test) or _clrun_arguments(test, tools))])


def _header(test: TestFile) -> Iterator[Problem]:
    if not test.title:
        yield Problem(1, "the first line must be a // comment that names the symptom")
    for name in ("Report", "Seen"):
        if not test.field(name) and not test.field("Guard"):
            yield Problem(1, f"the {name}: line is missing")
    for each in test.directives:
        name = each.label.capitalize()
        if name in HEADER_FIELDS and not each.text:
            yield Problem(each.line, f"{name}: is empty")
        elif name == "Report" and not _cites_a_source(each.text):
            yield Problem(each.line, f"Report: is a URL, a forum and year, or '{OWN_FINDING}'")


def _cites_a_source(report: str) -> bool:
    pattern = rf"https?://\S|\b(19|20)\d\d\b|undated|{OWN_FINDING}|{PLACEHOLDER}"
    return re.search(pattern, report, re.IGNORECASE) is not None


def _clrun_arguments(test: TestFile, tools: Tools) -> Iterator[Problem]:
    script = pipelines(test)
    for index, pipeline in enumerate(script):
        if pipeline.clrun and any("@%t" in word for word in pipeline.clrun.words):
            continue  # its values exist only while the test runs
        try:
            plan = plan_of(tools, test, pipeline)
        except UserError as error:
            yield Problem(pipeline.line, str(error))
            continue
        prints = plan and (plan.host or any(each.is_printed for _, _, each, _ in plan.outputs()))
        if prints and not is_judged(script, index):
            yield Problem(pipeline.line, "nothing checks what clrun prints; pipe it to FileCheck")
