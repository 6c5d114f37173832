"""Which freedom of the specification, if any, explains one group of differences."""

import re
from dataclasses import dataclass

from clregress.compare import spec_freedoms
from clregress.compare.kernel_use import kernel_use
from clregress.compare.tally import Group, Sort
from clregress.plan.model import Plan
from clregress.testfile.source import TestFile
from clregress.triage.ruling import Ruling, Verdict

# The loosest limit that the specification sets: that of the half_ builtins.
LOOSEST_ULPS = 8192
SMALL = (Sort.NEAR, Sort.FLUSHED, Sort.UNFLUSHED)


@dataclass(frozen=True)
class Excuses:
    test: TestFile
    plan: Plan
    groups: list[Group]
    may_flush: bool  # the driver that differs
    witness_may_flush: bool = False

    def limits(self, group: Group) -> set[str]:
        """Who set the buffer's tolerance; nobody, for an exact comparison."""
        found = set()
        for _, launch, output, variable in self.plan.outputs():
            if variable == group.variable and not output.is_printed:
                if (launch.ulp, output.atol, output.rtol) != (None, None, None):
                    found.add("author")
                elif output.call:
                    found.add("specification")
        return found

    def comes_from_floats(self, group: Group) -> bool:
        """Whether rounding could have a part in it."""
        use = kernel_use(self.test, self.plan)
        if group.sort != Sort.INTEGER or use.floats_reach_integers or not use.has_floats:
            return use.has_floats
        types = [
            kind
            for launch in self.plan.launches
            for argument, kind in zip(launch.arguments, use.parameters_of(launch.kernel))
            if self.plan.variables[argument.variable] == group.variable
        ]
        return not types or not all(re.search(r"\b(?:char|short|int|long)\b", t) for t in types)

    def by_freedom(self, group: Group) -> Ruling | None:
        """One that fits this very difference."""
        test, plan, sort = self.test, self.plan, group.sort
        if sort == Sort.RESPELT and group.variable:
            if any(part.scalar[0] in "hfd" for part in group.variable.components):
                return Verdict.ALLOWED, "that is the expected value, rounded to the buffer's type"
            return Verdict.UNDECIDED, "the check spells the same value in another way"
        if sort == Sort.NAN_BITS:
            return Verdict.ALLOWED, "the bits of a NaN are the driver's choice"
        if sort == Sort.EDGE and spec_freedoms.picks_extremes(test, plan):
            if "specification" not in self.limits(group):
                return Verdict.UNDECIDED, "min and max have latitude with zeros, infinities and NaN"
        if sort == Sort.FLUSHED and self.may_flush:
            return Verdict.ALLOWED, "the device flushes denormals; add denormals to REQUIRES"
        if sort == Sort.UNFLUSHED and self.witness_may_flush:
            return Verdict.UNDECIDED, "the expected zero may be a flushed denormal"
        if sort != Sort.UNLISTED and self._is_reordered(group):
            if sort == Sort.TEXT and spec_freedoms.prints_in_any_order(test, plan):
                return Verdict.ALLOWED, "work-items may print in any order; pipe through sort"
            if sort != Sort.TEXT and spec_freedoms.order_matters(test, plan):
                return Verdict.ALLOWED, "the same values, and atomics may run in any order"
        image = group.variable and group.variable.image
        if image and spec_freedoms.is_normalised(image.channel) and group.distance == 1:
            return Verdict.UNDECIDED, "a write to a normalised channel may be off by 0.6"
        return None

    def _is_reordered(self, group: Group) -> bool:
        return not sum(each.balance for each in self.groups if each.variable == group.variable)

    def by_rounding(self, group: Group) -> Ruling | None:
        test, plan, limits = self.test, self.plan, self.limits(group)
        inexact = spec_freedoms.inexact_operations(test, plan)
        if not inexact or "specification" in limits or not self.comes_from_floats(group):
            return None
        if group.sort in SMALL and group.distance <= spec_freedoms.ulps_allowed(test, plan):
            distance = f"off by at most {group.distance} ulp"
            if group.has_landmark and set(spec_freedoms.inexact_builtins(test, plan)) - {
                spec_freedoms.DIVISION
            }:
                why = "but the specification may prescribe this very result; --expect knows"
                return Verdict.UNDECIDED, f"{distance}, {why}"
            return Verdict.ALLOWED, f"{distance}, and {inexact[0]}; use --expect"
        if "author" in limits and group.sort == Sort.FAR and group.distance > LOOSEST_ULPS:
            return None
        return Verdict.UNDECIDED, f"{inexact[0]}; --expect applies its limits"
