"""The bytes of a plan as typed C arrays that a person can read."""

import hashlib
import math
import struct
from dataclasses import dataclass

from clregress.export.c_text import Names, listing
from clregress.plan.model import Call, Variable

DATA_FOLDER = "repro-data"

_MOST_NUMBERS = 1 << 16
_MOST_LOOPS = 32
_ALWAYS_LISTED = 16
_FLOATS = {"half": "e", "float": "f", "double": "d"}
_UNSIGNED = {1: "uchar", 2: "ushort", 4: "uint", 8: "ulong"}
_FORMATS = {1: "B", 2: "H", 4: "I", 8: "Q"}
_QUIET_NANS = {"float": 0x7FC00000, "double": 0x7FF8 << 48}


@dataclass
class Run:
    """Neighbouring numbers of one type within an element."""

    scalar: str
    size: int
    offset: int
    count: int = 1

    @property
    def kind(self) -> str:
        if self.scalar in _FLOATS:
            return "f"
        return "i" if self.scalar in ("char", "short", "int", "long") else "u"

    def value(self, bits: int) -> float:
        if self.kind == "f":
            data = bits.to_bytes(self.size, "little")
            return float(struct.unpack(f"<{_FLOATS[self.scalar]}", data)[0])
        is_negative = self.kind == "i" and bits >> (8 * self.size - 1)
        return bits - (1 << 8 * self.size) if is_negative else bits

    def number(self, bits: int) -> str:
        """A constant of exactly this value."""
        value = self.value(bits)
        if self.kind != "f":
            return "CL_LONG_MIN" if value == -(1 << 63) else f"{value}{'u' * (value >= 1 << 63)}"
        if not math.isfinite(value):
            return "NAN" if math.isnan(value) else "-INFINITY" if value < 0 else "INFINITY"
        if self.scalar != "float":
            return repr(value)
        # A decimal within a quarter of the smaller gap cannot be rounded to another float.
        margin = max(math.ulp(value) * 2**29, 2**-149) / 4
        decimals = (float(f"{value:.{digits}e}") for digits in range(17))
        return f"{next(each for each in decimals if abs(each - value) < margin)!r}f"

    def literal(self, bits: int) -> str:
        """For the host's type, which holds a half as bits."""
        if self.scalar == "half":
            return f"0x{bits:04x} /* {self.value(bits):.5g} */"
        return f"0x{bits:0{2 * self.size}x}" if self.scalar == "bits" else self.number(bits)

    @property
    def c_type(self) -> str:
        return f"cl_{_UNSIGNED[self.size] if self.scalar == 'bits' else self.scalar}"


def runs_of(variable: Variable) -> list[Run]:
    runs: list[Run] = []
    for part in variable.components:
        last = runs[-1] if runs else None
        follows = last and last.offset + last.count * last.size == part.offset
        if last and follows and last.scalar == part.scalar:
            last.count += 1
        else:
            runs.append(Run(part.scalar, part.size, part.offset))
    return runs


def _elements(variable: Variable, data: bytes) -> list[tuple[int, ...]]:
    layout, end = "<", 0
    for part in variable.components:
        layout += f"{part.offset - end}x{_FORMATS[part.size]}"
        end = part.offset + part.size
    return list(struct.iter_unpack(f"{layout}{variable.element_size - end}x", data))


def _step(lane: Run, before: int, after: int) -> int | None:
    """The difference of two neighbours, if a loop can make it without rounding or overflow."""
    if before == after:
        return 0
    values = lane.value(before), lane.value(after)
    is_minus_zero = any(value == 0 and math.copysign(1, value) < 0 for value in values)
    if lane.scalar in ("half", "bits") or is_minus_zero:
        return None
    is_whole = all(abs(value) < 1 << 40 and value == int(value) for value in values)
    return int(values[1] - values[0]) if is_whole else None


@dataclass
class _Stretch:
    first: int
    last: int
    steps: list[int | None]


def _stretches(lanes: list[Run], elements: list[tuple[int, ...]]) -> list[_Stretch] | None:
    """Where each lane is constant or rises evenly; None if a table is shorter."""
    found = [_Stretch(0, 0, [0] * len(lanes))]
    for index, (before, after) in enumerate(zip(elements, elements[1:]), 1):
        current = found[-1]
        steps = list(map(_step, lanes, before, after))
        is_new = current.first == current.last
        if steps == current.steps or (is_new and None not in steps):
            current.last, current.steps = index, steps
        elif len(found) < min(_MOST_LOOPS, len(elements) // 8):
            found.append(_Stretch(index, index, [0] * len(lanes)))
        else:
            return None
    return found


def _loop(
    name: str, places: list[str], lanes: list[Run], stretch: _Stretch, start: tuple[int, ...]
) -> list[str]:
    is_single = stretch.first == stretch.last
    distance = f"(i - {stretch.first})" if stretch.first else "i"
    statements = []
    for place, lane, bits, step in zip(places, lanes, start, stretch.steps):
        value = lane.literal(bits)
        if step:
            rise = distance if abs(step) == 1 else f"{abs(step)} * {distance}"
            value = f"{int(lane.value(bits))} {'+' if step > 0 else '-'} {rise}".removeprefix(
                "0 + "
            )
        statements.append(f"{name}[{stretch.first if is_single else 'i'}]{place} = {value};")
    if is_single:
        return statements
    head = f"for (long long i = {stretch.first}; i <= {stretch.last}; i++)"
    body = [f"  {statement}" for statement in statements]
    return [head, *body] if len(body) == 1 else [f"{head} {{", *body, "}"]


class Data:
    """Declares arrays, and collects the types that they need."""

    def __init__(self, names: Names) -> None:
        self.definitions: list[str] = []
        self.files: dict[str, bytes] = {}  # by their paths from repro.c's folder
        self._names = names
        self._defined: dict[str, str] = {}

    def _define(self, wish: str, form: str) -> str:
        if form not in self._defined:
            self._defined[form] = self._names.new(wish)
            self.definitions.append(form.replace("@", self._defined[form]))
        return self._defined[form]

    def descriptor(self, variable: Variable) -> str:
        """The name of the Type by which elements are compared and printed."""
        runs = [f"{{'{r.kind}', {r.size}, {r.offset}, {r.count}}}" for r in runs_of(variable)]
        sizes = f"{variable.element_size}, {len(variable.components)}"
        form = "\n".join(listing(f"static const Type @ = {{{sizes}, (Run[]){{", runs, "}};"))
        kind = variable.type if variable.type.isalnum() else "struct"
        return self._define(f"{kind}_type", form)

    def ranges(self, variable: Variable, call: Call) -> str:
        """The name of the table of what a builtin may return."""
        lane = runs_of(variable)[0]
        items = []
        for right, low, high, other, has_subnormal in call.allowed or []:
            fields = [lane.number(bits) for bits in (right, low, high)]
            fields += [] if other is None else [".has_other = 1", f".other = {lane.number(other)}"]
            fields += [".has_subnormal_operand = 1"] * has_subnormal
            items.append(f"{{{', '.join(fields)}}}")
        lines = [
            f"// {call.builtin}: the correctly rounded result, the lowest and the highest",
            *listing(f"static const Range @[{len(items)}] = {{", items, "};"),
        ]
        return self._define(f"{variable.name}_allowed", "\n".join(lines))

    def _struct(self, runs: list[Run], size: int) -> str:
        members, end = [], 0
        for number, run in enumerate([*runs, Run("", 0, size)]):
            if run.offset > end:
                members.append(f"  char padding{number}[{run.offset - end}];")
            if run.size:
                members.append(f"  {run.c_type} m{number}{f'[{run.count}]' * (run.count > 1)};")
            end = run.offset + run.size * run.count
        lines = ["typedef struct __attribute__((packed)) {", *members, "} @;"]
        return self._define("Element", "\n".join(lines))

    def _from_file(self, name: str, data: bytes) -> list[str]:
        path = f"{DATA_FOLDER}/{hashlib.sha256(data).hexdigest()[:16]}.bin"
        self.files[path] = data
        return [f'const void *{name} = read_data("{path}", {len(data)});']

    def declare(self, name: str, variable: Variable, data: bytes, as_bits: bool) -> list[str]:
        """An array; or for a value that is passed by itself, one element."""
        runs, size, count = runs_of(variable), variable.element_size, variable.count
        lanes = [run for run in runs for _ in range(run.count)]
        is_uniform = count > _ALWAYS_LISTED >= len(lanes) and data == data[:size] * count
        is_long = count * len(lanes) > _MOST_NUMBERS and variable.role != "scalar"
        if is_long and not is_uniform:
            # The start of most data shows that no loop makes it, and spares a look at the rest.
            if not _stretches(lanes, _elements(variable, data[: size * 8 * _MOST_LOOPS])):
                return self._from_file(name, data)
        elements = _elements(variable, data[:size] if is_uniform else data)
        for at, lane in enumerate(lanes):
            # C has no constant for a NaN with a sign or a payload.
            quiet = _QUIET_NANS.get(lane.scalar)
            odd = (e[at] != quiet and math.isnan(lane.value(e[at])) for e in elements)
            if as_bits or (quiet and any(odd)):
                lane.scalar = "bits"

        is_plain = len(runs) == 1 and size % runs[0].size == 0
        slots = size // runs[0].size
        if is_plain:
            c_type, inner = runs[0].c_type, f"[{slots}]" * (slots > 1)
            places = [f"[{lane}]" * (slots > 1) for lane in range(len(lanes))]
        else:
            c_type, inner = self._struct(runs, size), ""
            places = [
                f".m{number}" + f"[{lane}]" * (run.count > 1)
                for number, run in enumerate(runs)
                for lane in range(run.count)
            ]

        def initializer(element: tuple[int, ...]) -> list[str]:
            texts = [lane.literal(bits) for lane, bits in zip(lanes, element)]
            return texts if is_plain else [f"{at} = {text}" for at, text in zip(places, texts)]

        is_compound = bool(inner) or not is_plain
        if variable.role == "scalar":
            opening, closing = ("{", "};") if is_compound else ("", ";")
            head = f"const {c_type} {name}{inner} = {opening}"
            return listing(head, initializer(elements[0]), closing)

        stretches = [_Stretch(0, count - 1, [0] * len(lanes))] if is_uniform else None
        if not is_uniform and count > _ALWAYS_LISTED >= len(lanes):
            stretches = _stretches(lanes, elements)
        if stretches:
            loops = (_loop(name, places, lanes, each, elements[each.first]) for each in stretches)
            return [f"static {c_type} {name}[{count}]{inner};", *sum(loops, [])]
        if is_long:
            return self._from_file(name, data)
        items = [", ".join(initializer(element)) for element in elements]
        head = f"static const {c_type} {name}[{count}]{inner} = {{"
        return listing(head, [f"{{{item}}}" for item in items] if is_compound else items, "};")
