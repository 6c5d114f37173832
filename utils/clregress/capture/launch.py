"""A recorded launch as clrun's launch flags."""

import math
import os
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path

from clregress.capture.elements import Layout, layout_of
from clregress.capture.folder import Folder
from clregress.capture.images import image_words, is_normalized, sampler_words
from clregress.capture.parameters import Parameter
from clregress.capture.records import Argument, Content, Memory, NotCaptured, Record, printable
from clregress.support.layout import Tools

_READ_ONLY, _USE_HOST_PTR = 1 << 2, 1 << 3
# A sub-buffer that starts at a multiple of this suits every device.
_ALIGNMENT = 4096
# Of one repeated value. A plan spells such a buffer out, and only names a file.
_LARGEST_FILL = 1 << 20


@dataclass
class Buffer:
    name: str
    layout: Layout
    declared_type: str | None
    memory: Memory
    before: Path
    after: Path | None  # None if nothing is compared
    ignored: bytes = b""  # as for --ignore
    is_passed_again: bool = False  # by --use, which knows only whole buffers

    @property
    def lead(self) -> int:
        """Bytes before a sub-buffer. Its real parent may be huge, and in use by other queues."""
        is_inside = self.memory.offset and not self.memory.image and not self.is_passed_again
        return math.lcm(_ALIGNMENT, self.layout.size) if is_inside else 0

    @property
    def count(self) -> int:
        return -(-(self.lead + self.memory.size) // self.layout.size)

    def content(self, file: Path) -> bytes:
        return (bytes(self.lead) + file.read_bytes()).ljust(self.count * self.layout.size, b"\0")


@dataclass
class Launch:
    """Its arguments are buffers, or flags that are final."""

    record: Record
    folder: Folder
    rtol: float | None
    arguments: list[Buffer | list[str]] = field(default_factory=list)
    unsteady: list[str] = field(default_factory=list)
    differ_alone: list[str] = field(default_factory=list)

    @property
    def compared(self) -> list[Buffer]:
        return [each for each in self.arguments if isinstance(each, Buffer) and each.after]

    def flags(self, prints_bits: bool = False) -> list[list[str]]:
        """In groups that belong on one line."""
        record = self.record
        offset = record.offset if any(record.offset) else []
        head = [f"--kernel={printable(record.kernel)}", *["--bits"] * prints_bits]
        for flag, sizes in (
            ("global", record.global_),
            ("local", record.local),
            ("offset", offset),
        ):
            head += [f"--{flag}", ",".join(map(str, sizes))] if sizes else []
        groups = [head]
        for each in self.arguments:
            if isinstance(each, list):
                groups.append(each)
                continue
            groups.append(self._declaration(each))
            if each.after and not prints_bits:
                groups.append(self._expectation(each, each.after))
        return groups

    def _values(self, buffer: Buffer, file: Path) -> str:
        data = buffer.content(file)
        listed = len(data) <= _LARGEST_FILL and buffer.layout.listed(data)
        # A kernel may reach padding through a cast.
        if listed and not (file == buffer.before and buffer.layout.has_data_in_padding(data)):
            return listed
        return self.folder.store(data, file if len(data) == buffer.memory.size else None)

    def _declaration(self, buffer: Buffer) -> list[str]:
        name, memory = buffer.name, buffer.memory
        declared = f"{name}:{buffer.layout.type}[{buffer.count}]"
        words = ["--inout" if buffer.after else "--in"]
        words.append(f"{declared}={self._values(buffer, buffer.before)}")
        if memory.image:
            words += ["--image", f"{name}={image_words(memory.image)[1]}"]
        elif memory.root != memory.handle:
            first = buffer.lead // buffer.layout.size
            words += ["--sub-buffer", f"{name}={first}..{buffer.count - 1}"]
        return words + (["--host-ptr", name] if memory.flags & _USE_HOST_PTR else [])

    def _expectation(self, buffer: Buffer, after: Path) -> list[str]:
        words = ["--expect", f"{buffer.name}={self._values(buffer, after)}"]
        contents = buffer.content(buffer.before), buffer.content(after)
        atol, rtol = buffer.layout.tolerances(*contents, self.rtol)
        if buffer.memory.image and is_normalized(buffer.memory.image) and self.rtol != 0:
            atol = 1  # a float near the middle of two steps may round to either
        for flag, limit in (("--atol", f"{atol:.2g}"), ("--rtol", f"{rtol:g}")):
            words += [flag, f"{buffer.name}={limit}"] if float(limit) else []
        if buffer.ignored:
            words += ["--ignore", f"{buffer.name}={self.folder.store(buffer.ignored)}"]
        return words


def add_arguments(launch: Launch, parameters: list[Parameter], tools: Tools) -> None:
    if 0 in launch.record.global_:
        raise NotCaptured("it has no work-items")
    for argument, parameter in zip(launch.record.arguments, parameters):
        if argument.memory and parameter.space != "value":
            launch.arguments.append(_buffer(launch, argument.memory, parameter, tools))
        else:
            launch.arguments.append(_flags(argument, parameter, tools))
    _join_aliases(launch)


def retype_bytes(launch: Launch, casts: list[str], tools: Tools) -> None:
    """Kernels such as OpenCV's take floats through `uchar *`. As bytes, they get no tolerance."""
    for each in launch.compared if casts else []:
        if each.after and each.layout.size == 1 and not each.memory.image:
            contents = each.before.read_bytes(), each.after.read_bytes()
            layouts = (layout_of(tools, f"{{{name}}}") for name in casts)
            each.layout = next((one for one in layouts if one.is_plausible(*contents)), each.layout)


def _flags(argument: Argument, parameter: Parameter, tools: Tools) -> list[str]:
    name = parameter.name
    if parameter.space == "sampler" and argument.sampler:
        return ["--sampler", f"{name}={sampler_words(argument.sampler)}"]
    if parameter.space in ("global", "constant") and not argument.value.strip(b"\0"):
        return ["--null", name]
    layout = layout_of(tools, parameter.type or "uchar")
    if parameter.space == "local":
        return ["--local-mem", f"{name}:{layout.type}[{-(-argument.size // layout.size)}]"]
    if parameter.space != "value" or not argument.value:
        raise NotCaptured(f"{name} is a queue, was released, or was made by an extension")
    if layout.size != argument.size:
        layout = layout_of(tools, f"{{uchar[{argument.size}]}}")
    return ["--scalar", f"{name}:{layout.type}={layout.listed(argument.value, argument.size)}"]


def _buffer(launch: Launch, memory: Memory, parameter: Parameter, tools: Tools) -> Buffer:
    def file(contents: list[Content]) -> Path | None:
        names = (os.fsdecode(each.file) for each in contents if each.handle == memory.handle)
        return next((launch.folder.records / name for name in names), None)

    before, after = file(launch.record.before), file(launch.record.after)
    if before is None:
        raise NotCaptured("its record is damaged")
    if after == before and (parameter.is_read_only or memory.flags & _READ_ONLY):
        after = None
    spelt = image_words(memory.image)[0] if memory.image else parameter.type
    layout = layout_of(tools, spelt or "uchar")
    return Buffer(parameter.name, layout, spelt, memory, before, after)


def _join_aliases(launch: Launch) -> None:
    """One object is passed again. Other overlaps become copies, which is right if all only read."""
    first: dict[tuple[int, str], Buffer] = {}
    for at, each in enumerate(launch.arguments):
        if isinstance(each, Buffer):
            known = first.setdefault((each.memory.handle, each.layout.type), each)
            if known is not each:
                known.after = known.after or each.after
                launch.arguments[at] = ["--use", known.name]
                known.is_passed_again = True
    for one, other in permutations(first.values(), 2):
        if one.memory.overlaps(other.memory) and one.after not in (None, one.before):
            raise NotCaptured(f"it writes {one.name}, which shares its memory with {other.name}")
