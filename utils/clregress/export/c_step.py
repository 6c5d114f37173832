"""The C statements that carry out the launches of one step."""

from clregress.export import c_text
from clregress.export.c_data import Data, runs_of
from clregress.export.c_text import Names, listing, string
from clregress.export.checks import Checks
from clregress.export.steps import Inexpressible, Step
from clregress.plan.model import Argument, Call, Launch, Output, Sampler, Variable

_GUARD_BYTES = 4096
_FP_CONFIG = {
    "half": "0x1033 /* CL_DEVICE_HALF_FP_CONFIG */",
    "float": "CL_DEVICE_SINGLE_FP_CONFIG",
    "double": "CL_DEVICE_DOUBLE_FP_CONFIG",
}
_IMAGE_SIDES = {
    "CL_MEM_OBJECT_IMAGE1D_ARRAY": ("width", "array_size"),
    "CL_MEM_OBJECT_IMAGE2D_ARRAY": ("width", "height", "array_size"),
}


def _bytes_of(variable: Variable) -> int:
    return variable.count * variable.element_size


def _storage(variable: Variable) -> str:
    """Which calls read and write it."""
    image = variable.image
    return "image" if image and not image.kind.endswith("BUFFER") else "buffer"


def _sizes(sizes: list[int]) -> str:
    return f"(size_t[]){{{', '.join(map(str, sizes))}}}" if sizes else "NULL"


def text_comparison(step: Step, checks: Checks) -> list[str]:
    if checks.lines is None:
        return []
    modes = {
        "IN_ANY_ORDER": step.is_sorted,
        "COUNT_BLANKS": checks.counts_blanks,
        "COUNT_EMPTY_LINES": checks.counts_empty_lines,
    }
    mode = " | ".join(name for name, applies in modes.items() if applies) or "0"
    fits = "fits_pattern" if checks.are_patterns else "equals"
    return [
        "static const char *const expected_lines[] = {",
        *(f"    {string(line)}," for line in checks.lines),
        "    NULL};",
        f"compare_printed(expected_lines, {fits}, {mode});",
    ]


class Launches:
    def __init__(self, step: Step, checks: Checks, names: Names, data: Data) -> None:
        self._step = step
        self._plan = step.plan
        self._checks = checks
        self._names = names
        self._data = data
        self._lines: list[str] = []
        self._memories: dict[int, str] = {}  # by variable, as are the next
        self._handles: dict[int, str] = {}  # what clSetKernelArg gets

    def statements(self) -> list[str]:
        kernels: dict[str, str] = {}
        creation = []
        for wanted in dict.fromkeys(launch.kernel for launch in self._plan.launches):
            kernels[wanted] = self._names.new(f"{wanted}_kernel" if wanted else "the_kernel")
            call = f"create_kernel(program, {string(wanted)})" if wanted else "only_kernel(program)"
            creation.append(f"cl_kernel {kernels[wanted]} = {call};")
        for number, launch in enumerate(self._plan.launches):
            self._launch(number, launch, kernels[launch.kernel])
        self._lines += text_comparison(self._step, self._checks)
        if self._plan.repeat == 1:
            return [*creation, *self._lines]
        self._lines += [f"release({memory});" for memory in self._memories.values()]
        loop = f"for (turn = 1; turn <= {self._plan.repeat} && !failed; turn++) {{"
        return [*creation, loop, *c_text.indented(self._lines[1:]), "}"]

    def _launch(self, number: int, launch: Launch, kernel: str) -> None:
        self._lines.append("")
        values = [self._argument(argument) for argument in launch.arguments]
        self._lines += [f"CHECK(clSetKernelArg({kernel}, {n}, {v}));" for n, v in enumerate(values)]
        ranges = ", ".join(map(_sizes, (launch.offset, launch.global_, launch.local)))
        call = [f"launch({kernel}, {len(launch.global_)}, {ranges});"]
        if self._checks.lines is not None and not self._plan.ignore_printf:
            ending = ["end_line();"] if launch.outputs else []
            call = ["begin_capture();", *call, *ending, "end_capture();"]
        self._lines += call
        for output in launch.outputs:
            self._output(number, launch, output)
        if self._plan.guards:
            for index, memory in self._memories.items():
                if _storage(self._plan.variables[index]) == "buffer":
                    self._lines.append(f"check_guard({memory});")

    def _array(self, variable: Variable, suffix: str, data: bytes, as_bits: bool = False) -> str:
        name = self._names.new(f"{variable.name}_{suffix}")
        self._lines += self._data.declare(name, variable, data, as_bits)
        return name

    def _argument(self, argument: Argument) -> str:
        """Prepares it, and returns its size and address."""
        index = argument.variable
        variable = self._plan.variables[index]
        role, values = variable.role, argument.values
        if role == "local":
            return f"{_bytes_of(variable)}, NULL"
        if role == "null":
            return "sizeof(cl_mem), &(cl_mem){NULL}"
        if role == "scalar" and values:
            self._handles[index] = self._array(variable, "value", values)
        if variable.sampler and index not in self._handles:
            self._handles[index] = self._create_sampler(variable, variable.sampler)
        if role in ("scalar", "sampler"):
            return f"sizeof {self._handles[index]}, &{self._handles[index]}"

        if is_new := index not in self._memories:
            self._create_memory(index, variable)
        memory = self._memories[index]
        if values or (is_new and self._plan.guards):
            content = self._array(variable, "values", values) if values else f"unwritten({memory})"
            self._lines.append(f"write_{_storage(variable)}({memory}, {content});")
        handle = self._handles[index]
        if part := argument.sub_buffer:
            offset, size = part.first * variable.element_size, part.count * variable.element_size
            handle = self._names.new(f"{variable.name}_part")
            self._lines.append(f"cl_mem {handle} = sub_buffer({memory}, {offset}, {size});")
        return f"sizeof(cl_mem), &{handle}"

    def _create_sampler(self, variable: Variable, sampler: Sampler) -> str:
        name = self._names.new(f"{variable.name}_sampler")
        modes = [sampler.normalized, sampler.addressing, sampler.filter]
        opening = f"cl_sampler {name} = clCreateSampler("
        self._lines += listing(opening, ["context", *modes, "&status"], ");")
        self._lines.append('check(status, "clCreateSampler");')
        return name

    def _create_memory(self, index: int, variable: Variable) -> None:
        flags = "CL_MEM_READ_WRITE" + " | CL_MEM_USE_HOST_PTR" * variable.host_ptr
        common = [string(variable.name), str(_bytes_of(variable))]
        shape = []
        if _storage(variable) == "buffer":
            name = self._memories[index] = self._names.new(f"{variable.name}_buffer")
            guard = str(_GUARD_BYTES if self._plan.guards else 0)
            self._lines += listing(f"Memory {name} = create_buffer(", [*common, guard, flags], ");")
            flags, shape = "CL_MEM_READ_WRITE", [f".buffer = {name}.object"]
        if image := variable.image:
            name = self._names.new(f"{variable.name}_image")
            self._memories.setdefault(index, name)
            sides = _IMAGE_SIDES.get(image.kind, ("width", "height", "depth"))
            shape[:0] = [f".image_{side} = {size}" for side, size in zip(sides, image.size)]
            layout = [
                f"(cl_image_format){{{image.order}, {image.channel}}}",
                f"(cl_image_desc){{.image_type = {image.kind}, {', '.join(shape)}}}",
            ]
            self._lines += listing(
                f"Memory {name} = create_image(", [*common, flags, *layout], ");"
            )
        self._handles[index] = f"{name}.object"

    def _output(self, number: int, launch: Launch, output: Output) -> None:
        index = output.variable
        variable, memory = self._plan.variables[index], self._memories[index]
        is_mapped = variable.host_ptr and _storage(variable) == "buffer"
        actual = f"{'map' if is_mapped else 'read'}_{_storage(variable)}({memory})"
        what = [string(variable.name), self._data.descriptor(variable), str(variable.count)]
        is_exact = False
        if output.call:
            self._compare_call(variable, output.call, what, actual)
        elif output.values:
            has_leeway = self._allow(variable, output)
            is_exact = not launch.ulp and not has_leeway
            expected = self._array(variable, "expected", output.values)
            limit = f"{launch.ulp:.17g} /* ulp */" if launch.ulp else "EXACT"
            self._lines += listing("compare(", [*what, actual, expected, limit], ");")
        elif data := self._checks.values.get((number, index)):
            is_exact = True
            expected = self._array(variable, "expected", data, launch.bits)
            limit = "SAME_BITS" if launch.bits else "EXACT"
            self._lines += listing("compare(", [*what, actual, expected, limit], ");")
        else:
            self._print(variable, launch, [*what, actual])
        if self._plan.repeat > 1 and not is_exact:
            first = self._names.new(f"{variable.name}_first")
            self._lines.append(f"static char {first}[{_bytes_of(variable)}];")
            self._lines += listing("check_repeatable(", [*what, memory, first], ");")

    def _allow(self, variable: Variable, output: Output) -> bool:
        """Sets what the next comparison lets pass, and returns whether that is anything."""
        fields = []
        if output.atol is not None or output.rtol is not None:
            limits = f".absolute = {output.atol or 0!r}", f".relative = {output.rtol or 0!r}"
            fields += [".has_tolerance = 1", *limits]
        if output.ignore:
            marks = self._array(variable.as_mask(), "undefined", output.ignore)
            fields.append(f".undefined = {marks}")
        if fields:
            self._lines += listing("leeway = (Leeway){", fields, "};")
        return bool(fields)

    def _print(self, variable: Variable, launch: Launch, arguments: list[str]) -> None:
        scalars = {run.scalar for run in runs_of(variable)}
        is_lone_member = len(variable.components) == 1 and not variable.type.isalnum()
        if ("half" in scalars and not launch.bits) or is_lone_member:
            raise Inexpressible(f"a pattern for {variable.name}, of type {variable.type}")
        modes = [str(int(launch.bits)), str(int(launch.collapse))]
        self._lines.append("begin_capture();")
        self._lines += [*listing("print_elements(", [*arguments, *modes], ");"), "end_capture();"]

    def _compare_call(self, variable: Variable, call: Call, what: list[str], actual: str) -> None:
        if call.allowed is None:
            raise Inexpressible(
                f"--expect {variable.name}={call.text}, since an operand comes from "
                "an earlier launch or there are over 65536 results"
            )
        ranges = self._data.ranges(variable, call)
        if (call.builtin, call.result) == ("remquo", 1):
            quotients = self._names.new(f"{variable.name}_actual")
            self._lines += [
                f"cl_int *{quotients} = (cl_int *){actual};",
                f"for (size_t i = 0; i < {_bytes_of(variable) // 4}; i++)",
                f"  {quotients}[i] %= 128; // only seven bits of the quotient are prescribed",
            ]
            actual = quotients
        flushes = "1" if call.flushes else f"flushes_subnormals({_FP_CONFIG[call.type]})"
        self._lines += listing("compare_ranges(", [*what, actual, ranges, flushes], ");")
