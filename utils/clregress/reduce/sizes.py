"""Ways to a draft with fewer work-items and shorter buffers. Each is a guess, and is then tried."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from clregress.plan.model import Launch
from clregress.reduce.draft import BUFFERS, Draft
from clregress.reduce.spelling import is_floating

_STENCILS = (3, 5, 9)


@dataclass(frozen=True)
class Place:
    """An element that the bad driver gets wrong."""

    variable: int
    index: int


def _integers(draft: Draft) -> dict[int, int]:
    """The scalars that could be sizes."""
    return {
        index: int.from_bytes(draft.first_values(index) or b"", "little")
        for index, each in draft.variables.items()
        if each.role == "scalar" and len(each.components) == 1 and not is_floating(each)
    }


def _extents(draft: Draft) -> list[int]:
    """The size of the problem. An application rounds it up, and passes the true one."""
    counts = [each.count for each in draft.variables.values() if each.role in BUFFERS]
    given = [n for n in _integers(draft).values() if n and any(c % n == 0 for c in counts)]
    return [
        max((n for n in given if size // 2 < n <= size), default=size)
        for size in draft.launches[-1].global_
    ]


def _stride(count: int, extents: list[int], axis: int) -> int | None:
    """The elements for one step along the axis, if the buffer is laid out as the range is."""
    stride, rest = divmod(count, math.prod(extents[axis:]))
    return None if rest else stride


def _windows(draft: Draft, axis: int, place: Place | None) -> Iterator[range]:
    """Around the wrong element, the smallest first."""
    extents, launch = _extents(draft), draft.launches[-1]
    extent, group = extents[axis], launch.local[axis] if launch.local else 1
    position = 0
    if place:
        count = draft.plan.variables[place.variable].count
        stride = _stride(count, extents, axis)
        position = (place.index // stride if stride else place.index * extent // count) % extent
    doubling = [1 << power for power in range(extent.bit_length())]
    sizes = {n for n in doubling if n < group} | {group * n for n in doubling}
    for size in sorted(n for n in sizes.union(_STENCILS) if n < extent):
        first = position - (size // 2 if size in _STENCILS else position % size)
        first = max(0, min(first, extent - size))
        yield range(first, first + size)
    if not place and extent > 1:
        yield range(extent // 2, extent)


def _with_range(draft: Draft, axis: int, size: int, shift: int = 0) -> Draft:
    """In each launch that has the range of the last."""

    def put(sizes: list[int], value: int) -> list[int]:
        return [value if at == axis else each for at, each in enumerate(sizes)]

    def change(launch: Launch) -> Launch:
        if launch.global_ != draft.launches[-1].global_:
            return launch
        group = launch.local[axis] if launch.local else 1
        offset = launch.offset or [0] * len(launch.global_)
        return replace(
            launch,
            global_=put(launch.global_, size),
            local=put(launch.local, size if size < group else math.gcd(size, group)),
            offset=put(offset, offset[axis] + shift) if shift else launch.offset,
        )

    return draft.with_each_launch(change)


def _cropped_buffer(draft: Draft, cut: Draft, index: int, axis: int, window: range) -> Draft:
    variable, extents, launch = draft.plan.variables[index], _extents(draft), draft.launches[-1]
    extent, image = extents[axis], variable.image
    if image and image.size[axis : axis + 1] != [extent]:
        return cut
    if stride := _stride(variable.count, extents, axis):
        rows = range(0, variable.count, extent * stride)
        parts = [range(row + window.start * stride, row + window.stop * stride) for row in rows]
        cut = cut.with_elements(index, parts)
        if image:
            size = [len(window) if at == axis else side for at, side in enumerate(image.size)]
            smaller = replace(cut.plan.variables[index], image=replace(image, size=size))
            return cut.with_variable(index, smaller)
    elif launch.local and variable.count * (group := launch.local[axis]) == launch.global_[axis]:
        return cut.with_elements(index, [range(window.start // group, -(-window.stop // group))])
    return cut


def _cropped(draft: Draft, axis: int, window: range) -> Draft:
    """The same problem on a part of its data."""
    cut, extents = _with_range(draft, axis, len(window)), _extents(draft)
    for index in _resizable(draft):
        if draft.plan.variables[index].role in BUFFERS:
            cut = _cropped_buffer(draft, cut, index, axis, window)
    integers, extent = _integers(draft), extents[axis]
    sizes = [index for index, value in integers.items() if value == extent]
    if (alike := extents.count(extent)) > 1 and len(sizes) >= alike:  # a square's width and height
        sizes = sizes[extents[:axis].count(extent) :: alike]
    total = math.prod(extents)
    for index in sizes + [at for at, value in integers.items() if value == total != extent]:
        value, length = integers[index] // extent * len(window), draft.variables[index].element_size
        cut = cut.with_first_values(index, value.to_bytes(length, "little"))
    return cut


def _resizable(draft: Draft) -> list[int]:
    divided = {each.variable for each in draft.arguments if each.sub_buffer}
    sized = (*BUFFERS, "local")
    return [at for at, each in draft.variables.items() if each.role in sized and at not in divided]


def smaller_problem(draft: Draft, place: Place | None) -> Iterator[Draft]:
    for axis in reversed(range(len(draft.launches[-1].global_))):
        yield from (_cropped(draft, axis, window) for window in _windows(draft, axis, place))


def fewer_work_items(draft: Draft, place: Place | None) -> Iterator[Draft]:
    """For a kernel that depends on where it is, or whose buffers have another shape."""
    for axis in reversed(range(len(draft.launches[-1].global_))):
        for window in _windows(draft, axis, place):
            yield _with_range(draft, axis, len(window), window.start)


def shorter_buffers(draft: Draft, place: Place | None) -> Iterator[Draft]:
    for index in _resizable(draft):
        variable = draft.plan.variables[index]
        least = place.index + 1 if place and place.variable == index else 1
        count = variable.count
        for length in sorted({least, draft.work_items, count // 2, count - (count <= 8)}):
            if not least <= length < count or variable.image:
                continue
            shorter = draft.with_elements(index, [range(length)])
            yield shorter
            for scalar in (at for at, value in _integers(draft).items() if value == count):
                size = draft.variables[scalar].element_size
                yield shorter.with_first_values(scalar, length.to_bytes(size, "little"))
