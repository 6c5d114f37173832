"""Shows that a test is valid, that its checks bite, and that it catches its bug."""

from collections.abc import Iterator

from clregress.compare.host_checks import has_host_part, inspect_host_part
from clregress.compare.oclgrind import Inspection, inspect_kernel, is_false_alarm
from clregress.compare.seen import reproduces
from clregress.drivers.identity import Identity
from clregress.plan.lint import lint
from clregress.plan.query import plan_of
from clregress.prove.evidence import Evidence, Witness
from clregress.prove.faults import generic_faults, seen_fault, why_unnoticed
from clregress.prove.host_faults import host_problems
from clregress.results.kinds import Kind
from clregress.results.proof_file import Proof
from clregress.results.result_file import TestResult
from clregress.support.errors import UserError
from clregress.support.layout import name_of
from clregress.testfile.script import pipelines
from clregress.testfile.source import OWN_FINDING, TestFile


def prove(test: TestFile, evidence: Evidence) -> Proof:
    reports = test.field("Report")
    proof = Proof(name_of(test.path), test.hash)
    proof.is_public = any(OWN_FINDING not in report.lower() for report in reports)
    proof.problems = [f"line {p.line}: {p.message}" for p in lint(test, evidence.tools)]
    if proof.problems:
        return proof
    try:
        is_replayed = _Prover(test, evidence, proof).run()
    except UserError as error:
        proof.problems.append(str(error))
    if not proof.problems:
        real = "reproduced" if proof.reproduced_on else "simulated"
        proof.label = "guard" if test.field("Guard") else real
        finer = {
            "reproduced": "reproduced",
            "simulated": "replayed" if is_replayed else "unconfirmed",
        }
        proof.shown = finer.get(proof.label, "")
    return proof


class _Prover:
    def __init__(self, test: TestFile, evidence: Evidence, proof: Proof) -> None:
        self.test = test
        self.evidence = evidence
        self.proof = proof
        plans = (plan_of(evidence.tools, test, pipeline) for pipeline in pipelines(test))
        self.plans = {step: plan for step, plan in enumerate(plans) if plan}
        launching = (step for step, plan in self.plans.items() if plan.launches or plan.host)
        self.first_launch = next(launching, min(self.plans))
        self.live = {witness: witness.result(test) for witness in evidence.witnesses}

    def results(self) -> Iterator[tuple[Identity, TestResult]]:
        yield from ((witness.identity, result) for witness, result in self.live.items())
        yield from self.evidence.recorded(self.test)

    def run(self) -> bool:
        """Returns whether the reported output could be injected."""
        for identity, result in self.results():
            if result.kind == Kind.BROKEN:
                self.proof.problems.append(
                    f"it is broken on {identity.id}: {result.stderr.strip()}"
                )
            if reproduces(self.test, self.first_launch, identity, result):
                self.proof.reproduced_on += [identity.id] * (
                    identity.id not in self.proof.reproduced_on
                )
                self.proof.is_current |= identity.id in self.evidence.current_ids
        self.check_validity()
        passing = (witness for witness, result in self.live.items() if result.kind == Kind.PASS)
        if (fastest := next(passing, None)) is None:
            raise UserError("it passes on no driver here, so its checks cannot be tried")
        return self.check_bite(fastest)

    def check_validity(self) -> None:
        excuse = " ".join(self.test.field("Unproven"))
        gaps = []
        lineages = {each.lineage for each, result in self.results() if result.kind == Kind.PASS}
        if len(lineages) < 2:
            gaps.append(f"it passes on fewer than two driver families ({', '.join(lineages)})")
        simulators = (each for each in self.live if each.identity.family == "oclgrind")
        if (oclgrind := next(simulators, None)) is None:
            raise UserError("the proof needs Oclgrind among the drivers")
        inspection = Inspection()
        if has_host_part(self.test):
            gaps += self.check_host_part()
        # Oclgrind's word on a kernel counts only if it gets the host part's calls right.
        if not has_host_part(self.test) or self.live[oclgrind].kind == Kind.PASS:
            inspection = inspect_kernel(self.test, oclgrind.driver)
        if inspection.why_unchecked:
            gaps.append(f"Oclgrind cannot check it: {inspection.why_unchecked}")
        elif inspection.findings and is_false_alarm(self.test):
            gaps.append("Oclgrind raises a false alarm")
        elif inspection.findings:
            start = "\n".join(inspection.findings.splitlines()[:8])
            self.proof.problems.append(f"Oclgrind finds a fault in the kernel:\n{start}")
        if excuse:
            self.proof.excused = gaps
            self.proof.is_unchecked = len(lineages) < 2 and len(gaps) > 1
        else:
            self.proof.problems += [f"{gap}; no Unproven: line says why" for gap in gaps]

    def check_host_part(self) -> list[str]:
        """Returns the gap, if there is one."""
        passing = (each.driver for each, result in self.live.items() if result.kind == Kind.PASS)
        inspection = inspect_host_part(self.test, passing)
        if inspection.findings:
            self.proof.problems.append(
                f"a sanitizer finds a fault in the host part:\n{inspection.findings}"
            )
        return [inspection.why_unchecked] if inspection.why_unchecked else []

    def check_bite(self, witness: Witness) -> bool:
        faults = list(generic_faults(self.plans))
        first, seen = self.plans[self.first_launch], None
        for step in (step for step, plan in self.plans.items() if plan.host):
            self.proof.problems += host_problems(
                self.test, witness.driver, step, step == self.first_launch
            )
        if not first.host and (
            seen := seen_fault(self.evidence.tools, self.test, self.first_launch, first)
        ):
            faults.append(seen)
        for fault in faults:
            if problem := why_unnoticed(self.test, witness.driver, fault):
                self.proof.problems.append(problem)
        return seen is not None
