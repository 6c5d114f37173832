"""The answer of `clrun --print-plan`. docs/formats.md describes it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Component:
    scalar: str
    size: int
    offset: int


@dataclass(frozen=True)
class Image:
    kind: str  # OpenCL's constants by name, here and in Sampler
    size: list[int]
    order: str
    channel: str


@dataclass(frozen=True)
class Sampler:
    normalized: str
    addressing: str
    filter: str


@dataclass(frozen=True)
class Variable:
    name: str
    role: str
    type: str
    count: int
    element_size: int
    components: list[Component]
    host_ptr: bool
    image: Image | None
    sampler: Sampler | None

    def as_mask(self) -> "Variable":
        """The shape of what --ignore takes for it."""
        count, byte = self.count * len(self.components), Component("uchar", 1, 0)
        return replace(self, type="uchar", count=count, element_size=1, components=[byte])


@dataclass(frozen=True)
class Slice:
    first: int
    count: int


@dataclass(frozen=True)
class DataFile:
    """Values as bytes, from `offset` to the file's end."""

    path: str
    offset: int


@dataclass(frozen=True)
class Argument:
    variable: int  # an index into Plan.variables, as in Output
    values: bytes | None
    sub_buffer: Slice | None
    file: DataFile | None = None


@dataclass(frozen=True)
class Call:
    text: str
    builtin: str
    type: str
    result: int
    flushes: bool
    # As bits: right, lowest, highest, another allowed value; and whether an operand is subnormal.
    allowed: list[tuple[int, int, int, int | None, bool]] | None


@dataclass(frozen=True)
class Output:
    variable: int
    values: bytes | None
    call: Call | None
    file: DataFile | None = None
    atol: float | None = None
    rtol: float | None = None
    ignore: bytes | None = None  # a byte for each component; only those with 0 are compared
    ignore_file: DataFile | None = None

    @property
    def is_printed(self) -> bool:
        return not self.values and not self.call


@dataclass(frozen=True)
class Launch:
    kernel: str
    global_: list[int]
    local: list[int]
    offset: list[int]
    arguments: list[Argument]
    outputs: list[Output]
    ulp: float | None
    collapse: bool
    bits: bool

    @property
    def has_several_items(self) -> bool:
        return math.prod(self.global_) > 1


@dataclass(frozen=True)
class Plan:
    file: str
    options: str
    units: list[str]
    link_options: str
    via: str
    binary: str
    spirv: str
    save_binary: str
    expect_build_error: str | None
    timeout: float
    repeat: int
    guards: bool
    variables: list[Variable]
    launches: list[Launch]
    host: bool = False
    ignore_printf: bool = False

    @property
    def runs_something(self) -> bool:
        """As opposed to only building."""
        return self.host or bool(self.launches)

    def outputs(self) -> Iterator[tuple[int, Launch, Output, Variable]]:
        """Each buffer that is read, after the index of its launch."""
        for number, launch in enumerate(self.launches):
            for output in launch.outputs:
                yield number, launch, output, self.variables[output.variable]
