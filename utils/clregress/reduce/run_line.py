"""A draft as clrun's flags."""

import hashlib
import re
from collections.abc import Collection, Iterator

from clregress.plan.model import Argument, Launch, Output, Plan, Variable
from clregress.reduce.draft import BUFFERS, NO_TIMEOUT, Draft
from clregress.reduce.spelling import spelt

Flag = tuple[str, ...]  # its name, and its value if it takes one
_DECLARATIONS = {"scalar": "--scalar", "local": "--local-mem"}


def _program_flags(plan: Plan) -> Iterator[Flag]:
    texts = [("options", plan.options), ("link-options", plan.link_options)]
    yield from ((f"--{name}={text}",) for name, text in texts if text)
    yield from ((f"--unit={unit}",) for unit in plan.units if plan.via != "link")
    yield from [("--via", plan.via)] * (plan.via != "source")
    yield from [("--repeat", str(plan.repeat))] * (plan.repeat > 1)
    yield from [("--timeout", f"{plan.timeout:g}")] * (plan.timeout != NO_TIMEOUT)
    yield from [("--no-guards",)] * (not plan.guards)
    yield from [("--ignore-printf",)] * plan.ignore_printf


def _word(constant: str) -> str:
    """clrun takes OpenCL's name too, but this is shorter."""
    return re.sub("CL_(MEM_OBJECT_IMAGE|ADDRESS_|FILTER_)", "", constant).lower().replace("_", "-")


def _is_exact(launch: Launch, output: Output) -> bool:
    limits = (launch.ulp, output.atol, output.rtol, output.call)
    return all(each is None for each in limits) and not any(output.ignore or b"")


def printable(draft: Draft) -> set[int]:
    """The outputs for which CHECK lines would demand no more than --expect does."""
    found = set(draft.checked)
    for launch in draft.launches:
        exact = {output.variable for output in launch.outputs if _is_exact(launch, output)}
        found -= {argument.variable for argument in launch.arguments} - exact
    return found


class RunLine:
    """The variables in `printed` are printed, and the other outputs compared with --expect.

    Values that are too many to list become `files`, which the flags look for in `folder`.
    """

    def __init__(self, draft: Draft, folder: str, printed: Collection[int] = ()) -> None:
        self._draft = draft
        self._folder = folder
        self._printed = printed
        self._declared: set[int] = set()
        self.files: dict[str, bytes] = {}
        self.flags = list(_program_flags(draft.plan))
        for number, launch in enumerate(draft.launches):
            self.flags += [*[("--then",)] * (number > 0), *self._launch(launch)]

    def _values(self, variable: Variable, data: bytes, is_input: bool = True) -> str:
        generator = self._draft.generators.get((variable.type, data))
        if text := generator or spelt(variable, data, tells_nans_apart=is_input):
            return text
        name = f"{hashlib.sha256(data).hexdigest()[:16]}.bin"
        self.files[name] = data
        return f"@{self._folder}/{name}"

    def _launch(self, launch: Launch) -> Iterator[Flag]:
        yield from [("--kernel", launch.kernel)] * bool(launch.kernel)
        is_default = launch.global_ == [1]
        ranges = [("--global", [] if is_default else launch.global_), ("--local", launch.local)]
        for flag, sizes in [*ranges, ("--offset", launch.offset)]:
            yield from [(flag, ",".join(map(str, sizes)))] * bool(sizes)
        for argument in launch.arguments:
            yield from self._argument(argument)
        compared = [each for each in launch.outputs if each.variable not in self._printed]
        for output in compared:
            yield from self._expectation(output)
        yield from [("--ulp", repr(launch.ulp))] * bool(compared and launch.ulp is not None)
        yield from [("--collapse",)] * launch.collapse + [("--bits",)] * launch.bits

    def _argument(self, argument: Argument) -> Iterator[Flag]:
        variable = self._draft.plan.variables[argument.variable]
        values = f"={self._values(variable, argument.values)}" if argument.values else ""
        if argument.variable in self._declared:
            yield "--use", variable.name + values
        else:
            self._declared.add(argument.variable)
            yield from self._declaration(variable, values, argument.variable in self._printed)
        if part := argument.sub_buffer:
            yield "--sub-buffer", f"{variable.name}={part.first}..{part.first + part.count - 1}"

    @staticmethod
    def _declaration(variable: Variable, values: str, is_printed: bool) -> Iterator[Flag]:
        name = variable.name
        if sampler := variable.sampler:
            coordinates = "normalized" if sampler.normalized == "CL_TRUE" else "unnormalized"
            modes = [coordinates, _word(sampler.addressing), _word(sampler.filter)]
            yield "--sampler", f"{name}={','.join(modes)}"
        elif variable.role == "null":
            yield "--null", name
        elif variable.role in BUFFERS:
            flag = "--out" if not values else "--inout" if is_printed else "--in"
            yield flag, f"{name}:{variable.type}[{variable.count}]{values}"
        else:
            count = f"[{variable.count}]" * (variable.role == "local")
            yield _DECLARATIONS[variable.role], f"{name}:{variable.type}{count}{values}"
        if image := variable.image:
            size = "x".join(map(str, image.size))
            pixel = ",".join(each.removeprefix("CL_") for each in (image.order, image.channel))
            yield "--image", f"{name}={_word(image.kind)},{size},{pixel}"
        yield from [("--host-ptr", name)] * variable.host_ptr

    def _expectation(self, output: Output) -> Iterator[Flag]:
        variable = self._draft.plan.variables[output.variable]
        values = output.values or b""
        right = output.call.text if output.call else self._values(variable, values, is_input=False)
        yield "--expect", f"{variable.name}={right}"
        for flag, limit in (("--atol", output.atol), ("--rtol", output.rtol)):
            yield from [(flag, f"{variable.name}={limit!r}")] * (limit is not None)
        if output.ignore and any(output.ignore):
            marks = self._values(variable.as_mask(), output.ignore)
            yield "--ignore", f"{variable.name}={marks}"
