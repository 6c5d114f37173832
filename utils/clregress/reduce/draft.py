"""A test as data that can be cut: its plan and its code."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from clregress.plan.model import Argument, Launch, Plan, Variable
from clregress.plan.query import plan_of
from clregress.support.layout import Tools
from clregress.testfile.header import split_header
from clregress.testfile.includes import FOLDER_OPTION, include_folders, with_includes_opened
from clregress.testfile.script import pipelines
from clregress.testfile.source import TestFile

BUFFERS = ("in", "out", "inout")
NO_TIMEOUT = 0


@dataclass(frozen=True)
class Draft:
    """Variables keep their indexes, so the plan may list some that no launch uses."""

    plan: Plan
    code: str
    generators: dict[tuple[str, bytes], str] = field(default_factory=dict)  # by type and values

    @property
    def launches(self) -> list[Launch]:
        return self.plan.launches

    @property
    def arguments(self) -> Iterator[Argument]:
        return (argument for launch in self.launches for argument in launch.arguments)

    @property
    def variables(self) -> dict[int, Variable]:
        return {each.variable: self.plan.variables[each.variable] for each in self.arguments}

    @property
    def checked(self) -> list[int]:
        """The variables that are outputs."""
        return list(dict.fromkeys(output.variable for _, _, output, _ in self.plan.outputs()))

    @property
    def work_items(self) -> int:
        return sum(math.prod(launch.global_) for launch in self.launches)

    @property
    def memory(self) -> int:
        return sum(each.count * each.element_size for each in self.variables.values())

    def first_values(self, index: int) -> bytes | None:
        return next(each.values for each in self.arguments if each.variable == index)

    def with_launches(self, launches: list[Launch]) -> "Draft":
        return replace(self, plan=replace(self.plan, launches=launches))

    def with_each_launch(self, change: Callable[[Launch], Launch]) -> "Draft":
        return self.with_launches(list(map(change, self.launches)))

    def with_variable(self, index: int, variable: Variable) -> "Draft":
        variables = [variable if at == index else v for at, v in enumerate(self.plan.variables)]
        return replace(self, plan=replace(self.plan, variables=variables))

    def with_first_values(self, index: int, values: bytes | None) -> "Draft":
        first = next(each for each in self.arguments if each.variable == index)

        def change(launch: Launch) -> Launch:
            arguments = [replace(a, values=values) if a is first else a for a in launch.arguments]
            return replace(launch, arguments=arguments)

        return self.with_each_launch(change)

    def with_elements(self, index: int, parts: list[range]) -> "Draft":
        """Only these elements of a buffer stay, in all that describes it."""
        variable = self.plan.variables[index]

        def kept(data: bytes | None, owner: int) -> bytes | None:
            if data is None or owner != index:
                return data
            size = len(data) // variable.count
            return b"".join(data[part.start * size : part.stop * size] for part in parts)

        def change(launch: Launch) -> Launch:
            arguments = [replace(a, values=kept(a.values, a.variable)) for a in launch.arguments]
            outputs = [
                replace(o, values=kept(o.values, o.variable), ignore=kept(o.ignore, o.variable))
                for o in launch.outputs
            ]
            return replace(launch, arguments=arguments, outputs=outputs)

        smaller = replace(variable, count=sum(map(len, parts)))
        return self.with_each_launch(change).with_variable(index, smaller)


def is_captured(test: TestFile) -> bool:
    return bool(test.field("Captured"))


def why_no_draft(test: TestFile, tools: Tools) -> str:
    """What a RUN line that is written afresh would lose."""
    first, *others = pipelines(test)
    clrun, *filters = first.commands
    if others:
        return "it has several RUN commands"
    is_plain = clrun.is_clrun and not clrun.program_index and not clrun.redirects
    if not is_plain or [each.words for each in filters] not in ([], [("FileCheck", "%s")]):
        return "its RUN line is more than %clrun and FileCheck"
    if any(re.search(r"\{\{|\[\[", check.text) for check in test.checks(["CHECK"])):
        return "its checks are patterns"
    plan = plan_of(tools, test, first)
    if not plan or not plan.launches or plan.binary or plan.spirv or plan.save_binary:
        return "it does not just launch kernels from source"
    return ""


def opened_code(test: TestFile, tools: Tools) -> str:
    """The kernel, with the text of the headers that it finds through -I."""
    plans = filter(None, (plan_of(tools, test, each) for each in pipelines(test)))
    options = " ".join(text for plan in plans for text in (plan.options, *plan.units))
    return with_includes_opened(split_header(test)[1], include_folders(options))


def draft_of(test: TestFile, tools: Tools) -> Draft:
    pipeline = pipelines(test)[0]
    plan, words = plan_of(tools, test, pipeline), pipeline.commands[0].words
    assert plan
    plan = replace(
        plan,
        options=FOLDER_OPTION.sub("", plan.options).strip(),
        units=[FOLDER_OPTION.sub("", unit).strip() for unit in plan.units],
        timeout=plan.timeout if any(w.startswith("--timeout") for w in words) else NO_TIMEOUT,
    )
    draft = Draft(plan, opened_code(test, tools))
    names = [variable.name for variable in plan.variables]
    for name, text in re.findall(r"(\w+):\S+=(random:\S+)", " ".join(words)):
        if names.count(name) == 1 and (values := draft.first_values(at := names.index(name))):
            draft.generators[plan.variables[at].type, values] = text
    return draft
