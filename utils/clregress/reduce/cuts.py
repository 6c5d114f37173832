"""Ways to a draft with fewer launches, outputs, flags and arguments, or plainer data."""

import re
from collections.abc import Iterator
from dataclasses import replace

from clregress.plan.model import Launch
from clregress.reduce.draft import BUFFERS, NO_TIMEOUT, Draft
from clregress.reduce.sizes import Place
from clregress.reduce.spelling import MOST_LISTED, spelt
from clregress.testfile.kernel_text import bare_code

# Without these options a driver may rightly do what the test calls wrong.
_PROMISES = ("-cl-std", "-cl-fp32-correctly-rounded", "-cl-single-precision-constant")
_SHORT_LIST = 40  # characters


def _without_launch(draft: Draft, number: int) -> Draft:
    """Later launches start from what it should have left."""
    gone = draft.launches[number]
    rest = draft.with_launches(draft.launches[:number] + draft.launches[number + 1 :])
    left = {each.variable: each.values for each in gone.arguments}
    left |= {each.variable: each.values for each in gone.outputs}
    earlier = draft.with_launches(draft.launches[:number]).variables
    for index, values in left.items():
        if index in rest.variables and index not in earlier and not rest.first_values(index):
            rest = rest.with_first_values(index, values)
    return rest


def fewer_launches(draft: Draft, _: Place | None) -> Iterator[Draft]:
    if len(draft.launches) > 1:
        yield from (_without_launch(draft, number) for number in range(len(draft.launches)))


def without_output(draft: Draft, index: int) -> Draft:
    variable = draft.plan.variables[index]
    values = draft.first_values(index) or bytes(variable.count * variable.element_size)
    return draft.with_first_values(index, values).with_each_launch(
        lambda each: replace(each, outputs=[o for o in each.outputs if o.variable != index])
    )


def fewer_outputs(draft: Draft, _: Place | None) -> Iterator[Draft]:
    if len(draft.checked) > 1:
        yield from (without_output(draft, index) for index in draft.checked)


def fewer_flags(draft: Draft, _: Place | None) -> Iterator[Draft]:
    plan = draft.plan
    # An option's value may be a word of its own.
    options = re.split(r"\s+(?=-)", plan.options)
    rests = [[each for each in options if each.startswith(_PROMISES)]]
    rests += [[o for o in options if o != each or o.startswith(_PROMISES)] for each in options]
    plans = [replace(plan, options=" ".join(rest)) for rest in rests]
    plans += [replace(plan, ignore_printf=False), replace(plan, timeout=NO_TIMEOUT)]
    yield from (replace(draft, plan=each) for each in plans)
    yield draft.with_each_launch(lambda each: replace(each, kernel=""))
    yield draft.with_each_launch(lambda each: replace(each, offset=[]))
    for index, variable in draft.variables.items():
        yield draft.with_variable(index, replace(variable, host_ptr=False))
    yield draft.with_each_launch(_with_fewer_dimensions)
    yield from _whole_buffers(draft)


def _with_fewer_dimensions(launch: Launch) -> Launch:
    if launch.global_ == [1]:  # with any more work-items, no --local leaves the driver a choice
        return replace(launch, local=[])
    if launch.global_[-1] > 1:
        return launch
    return replace(
        launch, global_=launch.global_[:-1], local=launch.local[:-1], offset=launch.offset[:-1]
    )


def _whole_buffers(draft: Draft) -> Iterator[Draft]:
    """A sub-buffer becomes a buffer of its own."""
    for index in draft.variables:
        parts = {each.sub_buffer for each in draft.arguments if each.variable == index}
        if len(parts) == 1 and (part := parts.pop()):
            cut = draft.with_elements(index, [range(part.first, part.first + part.count)])
            launches = []
            for launch in cut.launches:
                whole = [
                    replace(a, sub_buffer=None) if a.variable == index else a
                    for a in launch.arguments
                ]
                launches.append(replace(launch, arguments=whole))
            yield cut.with_launches(launches)


def plainer_data(draft: Draft, place: Place | None) -> Iterator[Draft]:
    for index, variable in draft.variables.items():
        if variable.role not in BUFFERS or not (data := draft.first_values(index)):
            continue
        size, count = variable.element_size, variable.count
        users = [x for x in draft.launches if any(a.variable == index for a in x.arguments)]
        if all(any(o.variable == index for o in launch.outputs) for launch in users):
            yield draft.with_first_values(index, None)
        yield draft.with_first_values(index, bytes(len(data)))
        at = place.index * count // draft.plan.variables[place.variable].count if place else 0
        yield draft.with_first_values(index, data[at * size : (at + 1) * size] * count)
        if count <= MOST_LISTED and len(spelt(variable, data) or "") > _SHORT_LIST:
            for pieces in (2, 4, 8):
                step = -(-count // pieces) * size
                for start in range(0, len(data), step):
                    zeros = bytes(len(data[start : start + step]))
                    yield draft.with_first_values(
                        index, data[:start] + zeros + data[start + step :]
                    )


def _parameters(code: str, kernel: str) -> tuple[int, int, list[str]] | None:
    """Where the kernel's list of parameters starts and ends, and its items."""
    bare = bare_code(code)
    name = re.escape(kernel) or r"(?!__attribute__)\w+"
    head = re.search(rf"kernel\b[^;{{}}]*?\bvoid\b[^;{{}}]*?\b{name}\s*\((?=[^;{{]*\{{)", bare)
    if not head:
        return None
    depth, commas = 0, [head.end() - 1]
    for at in range(head.end(), len(bare)):
        depth += (bare[at] == "(") - (bare[at] == ")")
        if depth < 0:
            return head.end(), at, [code[a + 1 : b] for a, b in zip(commas, [*commas[1:], at])]
        commas += [at] * (bare[at] == "," and depth == 0)
    return None


def fewer_arguments(draft: Draft, _: Place | None) -> Iterator[Draft]:
    """Those that the code does not mention again, or that have no name."""
    for kernel in dict.fromkeys(launch.kernel for launch in draft.launches):
        if not (found := _parameters(draft.code, kernel)):
            continue
        start, end, items = found
        body = re.split(r"\b(?:__)?kernel\b", bare_code(draft.code)[end:])[0]
        for at, item in enumerate(items):
            name = re.search(r"[\w*]\s*\b(\w+)\s*$", item)
            if name and re.search(rf"\b{name[1]}\b", body):
                continue
            rest = ",".join(items[:at] + items[at + 1 :]).strip()
            launches = [
                _without_argument(x, at) if x.kernel == kernel else x for x in draft.launches
            ]
            cut = replace(draft, code=draft.code[:start] + rest + draft.code[end:])
            yield cut.with_launches(launches)


def _without_argument(launch: Launch, at: int) -> Launch:
    arguments = launch.arguments[:at] + launch.arguments[at + 1 :]
    outputs = [o for o in launch.outputs if any(a.variable == o.variable for a in arguments)]
    return replace(launch, arguments=arguments, outputs=outputs)
