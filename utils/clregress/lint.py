"""Finds what would let a test pass wrongly, and what its header lacks."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from lit.BooleanExpression import BooleanExpression

from clregress import features
from clregress.errors import UserError
from clregress.layout import Tools
from clregress.plan import plan_of
from clregress.script import Pipeline, ScriptError, pipelines
from clregress.testfile import HEADER_FIELDS, LIT_KEYWORDS, OWN_FINDING, TestFile

PLACEHOLDER = "FILL_IN"

_CHECK_SUFFIXES = ("", "-NEXT", "-SAME", "-NOT", "-EMPTY", "-LABEL")
_PLAIN_REMARKS = ("NOTE", "TODO", "FIXME", "COM", PLACEHOLDER)
_REFUSED_KEYWORDS = {
    "XFAIL:": "XFAIL accepts a crash or a missing tool; list the test in a known-failure file",
    "ALLOW_RETRIES:": "a retry hides a failure; list the test as a Flake in a known-failure file",
    "DEFINE:": "lit 14 has no DEFINE",
    "END.": "lit stops reading at `END.`, and would drop the RUN lines after it",
}


@dataclass(frozen=True, order=True)
class Problem:
    line: int
    message: str


def traps(test: TestFile) -> list[Problem]:
    """The problems that make a result worthless. A test with one is not run."""
    problems = [*_lines_with_side_effects(test), *_conditions(test)]
    try:
        script = pipelines(test)
    except ScriptError as error:
        return sorted([*problems, Problem(error.line, error.reason)])
    problems += [*_commands(script), *_labels(test, script), *_checks(test, script)]
    return sorted(set(problems))


def lint(test: TestFile, tools: Tools) -> list[Problem]:
    found = traps(test)
    return sorted([*_header(test), *(found or _clrun_arguments(test, tools))])


def _lines_with_side_effects(test: TestFile) -> Iterator[Problem]:
    for number, (line, following) in enumerate(zip(test.lines, [*test.lines[1:], ""]), 1):
        for keyword, reason in _REFUSED_KEYWORDS.items():
            if keyword in line:
                yield Problem(number, reason)
        if PLACEHOLDER in line:
            yield Problem(number, f"replace the placeholder {PLACEHOLDER}")
        ends_comment = re.search(r"//.*(\\|\?\?/)\s*$", line)
        if ends_comment and following.strip() and not following.lstrip().startswith("//"):
            yield Problem(
                number, f"a comment that ends in {ends_comment[1]} swallows the next line"
            )


def _conditions(test: TestFile) -> Iterator[Problem]:
    known = features.vocabulary(test)
    for condition in test.conditions("REQUIRES") + test.conditions("UNSUPPORTED"):
        try:
            BooleanExpression.evaluate(condition.text, set())
        except ValueError:
            yield Problem(condition.line, f"'{condition.text}' is not a feature expression")
        for name in set(re.findall(r"[^\s!&|()]+", condition.text)) - known:
            yield Problem(condition.line, f"unknown feature '{name}'{_hint(name, sorted(known))}")


def _hint(word: str, candidates: list[str]) -> str:
    by_lower_case = {candidate.lower(): candidate for candidate in candidates}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.75)
    return f"; did you mean {by_lower_case[close[0]]}?" if close else ""


def _commands(script: list[Pipeline]) -> Iterator[Problem]:
    if not any(pipeline.clrun for pipeline in script):
        yield Problem(1, "no RUN line runs %clrun")
    for pipeline in script:
        if sum(command.is_clrun for command in pipeline.commands) > 1:
            yield Problem(pipeline.line, "one pipeline may run clrun only once")
        for command in pipeline.commands:
            if command.program in ("not", "!"):
                yield Problem(pipeline.line, "`not` accepts a crash; use --expect-build-error")
            if "%if" in command.words:
                yield Problem(pipeline.line, "lit 14 has no %if; use REQUIRES")
            if any(re.match(r"--device\b|CLRUN_DEVICE=|OCL_ICD_", word) for word in command.words):
                yield Problem(pipeline.line, "the run chooses the device, not the test")


def _labels(test: TestFile, script: list[Pipeline]) -> Iterator[Problem]:
    """Directives that the tools would ignore, and prose that they would obey."""
    prefixes = {p for each in script if each.filecheck for p in each.filecheck.check_prefixes}
    valid = [*LIT_KEYWORDS, *(p + suffix for p in sorted(prefixes) for suffix in _CHECK_SUFFIXES)]
    as_check = "|".join(map(re.escape, prefixes | {"CHECK"}))
    obeyed = re.compile(rf"(?:{'|'.join(LIT_KEYWORDS)}|(?<![\w-])(?:{as_check})(?:-[A-Z]+)?):")
    directives = {each.line: each for each in test.directives}
    for number, line in enumerate(test.lines, 1):
        label = directives[number].label if number in directives else ""
        loose = re.match(r"\s*//+\s*([A-Za-z][\w-]*)(\s*:)?", line)
        word = loose[1] if loose else ""
        if label in valid or f"{label}:" in _REFUSED_KEYWORDS:
            continue
        if re.search(r"-(DAG|COUNT-\d+)$", label):
            yield Problem(
                number, f"{label} lets stray lines pass; use sort, --collapse or --expect"
            )
        elif word in valid or word == "CHECK" and not label:
            yield Problem(number, f"{word} needs a colon directly after it")
        elif loose and loose[2] and _looks_like_directive(word, valid):
            yield Problem(number, f"no tool reads '{word}:'{_hint(word, valid)}")
        elif stray := obeyed.search(line):
            yield Problem(number, f"'{stray[0]}' must start a // comment, or be reworded")


def _looks_like_directive(word: str, valid: list[str]) -> bool:
    if word in _PLAIN_REMARKS or word.capitalize() in HEADER_FIELDS:
        return False
    return (word.isupper() and len(word) > 2) or word.upper() in (*valid, "CHECK", "REQUIRE")


def _checks(test: TestFile, script: list[Pipeline]) -> Iterator[Problem]:
    strings = " ".join(re.findall(r'printf\s*\(\s*("(?:[^"\\]|\\.)*")', test.code))
    pads_with_blanks = re.search(r"%[-+#]*[1-9]", strings.replace("%%", ""))
    for pipeline in script:
        if (filecheck := pipeline.filecheck) is None:
            continue
        for prefix in filecheck.check_prefixes:
            if not test.checks([prefix]):
                yield Problem(pipeline.line, f"there is no {prefix}: line for this FileCheck")
        patterns = [check.text for check in test.checks(filecheck.check_prefixes)]
        counts_blanks = pads_with_blanks or any(re.search(r"\s\s|\t", each) for each in patterns)
        if counts_blanks and not any(w.endswith("-strict-whitespace") for w in filecheck.words):
            yield Problem(pipeline.line, "FileCheck counts blanks only with --strict-whitespace")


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
    for pipeline in pipelines(test):
        if pipeline.clrun and any("@%t" in word for word in pipeline.clrun.words):
            continue  # its values exist only while the test runs
        try:
            plan = plan_of(tools, test, pipeline)
        except UserError as error:
            yield Problem(pipeline.line, str(error))
            continue
        launches = plan["launches"] if plan else []
        outputs = [output for launch in launches for output in launch["outputs"]]
        prints = any(not output["values"] and not output["call"] for output in outputs)
        prints |= bool(plan and plan["host"])
        if prints and not pipeline.filecheck and not pipeline.commands[-1].stdout_file:
            yield Problem(pipeline.line, "nothing checks what clrun prints; pipe it to FileCheck")
