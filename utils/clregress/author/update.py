"""Decides whether what the drivers print may become a test's CHECK lines."""

from dataclasses import dataclass, field
from itertools import zip_longest
from textwrap import indent

from clregress.compare import spec_freedoms
from clregress.compare.altered_test import runnable, with_failing_checks
from clregress.compare.consensus import Camp, poll
from clregress.compare.differences import FEW_ULPS, compare_lines, compare_rows, largest_ulps
from clregress.compare.kernel_faults import examine
from clregress.compare.seen import Seen
from clregress.compare.voters import Member, find_oclgrind, names
from clregress.plan.query import plan_of
from clregress.results.kinds import Kind
from clregress.run.runner import run_test
from clregress.run.shell import is_cut
from clregress.support.errors import UserError
from clregress.support.layout import Tools
from clregress.testfile.check_lines import check_groups, rewritten, with_checks
from clregress.testfile.source import TestFile

MOST_LINES = 1000

_ROWS_SHOWN = 10
# Two results that are each within the usual limit can be this far apart.
_NEAR = 2 * FEW_ULPS


@dataclass
class Update:
    report: list[str] = field(default_factory=list)
    refusal: str = ""
    content: bytes = b""


def require_checks_to_write(test: TestFile) -> None:
    groups = check_groups(test)
    if not groups:
        raise UserError(f"{test.path}: no RUN line pipes to FileCheck, so no CHECK line is needed")
    for pipeline in (pipeline for users in groups.values() for pipeline in users):
        if pipeline.filecheck and len(pipeline.filecheck.check_prefixes) > 1:
            raise UserError(f"{test.path}:{pipeline.line}: update needs one prefix per FileCheck")


def plan_update(test: TestFile, content: bytes, panel: list[Member], tools: Tools) -> Update:
    update = Update()
    result = poll(test, panel)
    update.report += [f"{member.name}: no answer: {why}" for member, why in result.absent]
    agreeing = [each.driver for camp in result.camps[:1] for each in camp.members]
    faults = examine(with_failing_checks(test), find_oclgrind(panel, tools), agreeing)
    if faults.findings:
        update.report.append(faults.findings)
        update.refusal = "the kernel is at fault, so its output means nothing"
        return update
    if not result.camps:
        update.refusal = "no driver ran the test"
        return update

    if any(is_cut(step.checked) for camp in result.camps for step in camp.steps):
        update.refusal = "the output is too long for CHECK lines; use --collapse or --expect"
        return update

    best, *others = result.camps
    update.report.append(f"{names(best.members)}: {'agree' if best.is_quorate else 'one family'}")
    advice = [_describe_dissent(test, best, other, tools, update.report) for other in others]
    update.refusal = next(filter(None, advice), "") or _objection(test, best, others)
    if not update.refusal:
        update.refusal = _why_checks_fail(test, best)
    if not update.refusal:
        update.content = rewritten(test, content, best.outputs)
        update.report += _warnings(test, best, tools, faults.why_unchecked)
    return update


def _describe_dissent(
    test: TestFile, best: Camp, other: Camp, tools: Tools, report: list[str]
) -> str:
    """Returns advice if the two differ only by rounding."""
    report.append(f"{names(other.members)}: different")
    distances = []
    advice = ""
    for step, theirs, ours in zip(best.steps, other.lines, best.lines):
        rows = [row for row in zip_longest(theirs, ours, fillvalue="") if row[0] != row[1]]
        if not rows:
            continue
        shown = rows[:_ROWS_SHOWN]
        report += [f"  {a or '(nothing)'}   against   {b or '(nothing)'}" for a, b in shown]
        differences = compare_rows(tools, plan_of(tools, test, step.pipeline), rows)
        distances.append(largest_ulps(differences))
        if differences:
            name = differences[0].variable.name
            advice = f"--expect '{name}=BUILTIN(INPUT)', or --expect {name}=VALUES --ulp N"
    if not all(distance is not None and distance <= _NEAR for distance in distances):
        return ""
    ulps = max(filter(None, distances), default=0)
    return f"the results are {ulps} ulp apart, which CHECK lines cannot allow; use {advice}"


def _objection(test: TestFile, best: Camp, others: list[Camp]) -> str:
    printed = [line for lines in best.lines for line in lines]
    seen = Seen.of(test).lines
    if not best.is_quorate:
        return "no two independent driver families agree"
    if any(other.is_quorate and other.is_consistent for other in others):
        return "two different outputs each have two driver families behind them"
    if not best.is_consistent:
        return "RUN lines that share CHECK lines print different text; use --check-prefix"
    if not all(best.lines):
        return "a RUN line prints nothing to check; it needs an --out or --inout buffer"
    if len(printed) > MOST_LINES:
        return f"the output has more than {MOST_LINES} lines; use --collapse or --expect"
    if seen and all(line in best.lines[0] for line in seen):
        return "the drivers agree on what the Seen: lines call wrong"
    return ""


def _why_checks_fail(test: TestFile, best: Camp) -> str:
    """A second run also catches output that changes from run to run."""
    try:
        with runnable(TestFile(test.path, with_checks(test, best.outputs))) as draft:
            outcome = run_test(draft, best.members[0].driver)
    except UserError as error:
        return f"lint would refuse the new checks:\n{indent(str(error), '  ')}"
    if outcome.kind == Kind.PASS:
        return ""
    return f"the new checks fail on a second run on {best.members[0].name}: {outcome.reason}"


def _warnings(test: TestFile, best: Camp, tools: Tools, why_unchecked: str) -> list[str]:
    warnings = [f"the kernel was not checked: {why_unchecked}"] if why_unchecked else []
    for step, lines in zip(best.steps, best.lines):
        if (plan := plan_of(tools, test, step.pipeline)) is None:
            continue
        warnings += spec_freedoms.doubts(test, plan) + spec_freedoms.inexact_operations(test, plan)
        for line in {lines[0], lines[-1]}:
            zeroed = f"{line.partition(' = ')[0]} = 0"
            if (difference := compare_lines(tools, plan, line, zeroed)) and difference.is_unwritten:
                warnings.append(f"{line} is clrun's fill: the kernel does not write it")
    return [f"warning: {warning}" for warning in dict.fromkeys(warnings)]
