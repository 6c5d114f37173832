"""What in a test lets conformant drivers differ. Each sign is a suspicion, not a proof."""

import re

from clregress.compare.differences import FEW_ULPS
from clregress.compare.kernel_use import KernelUse, kernel_use
from clregress.compare.shared_arguments import shared_buffer_doubts
from clregress.plan.model import Plan
from clregress.testfile.kernel_text import bare_code
from clregress.testfile.source import TestFile

DIVISION = "float division"
_NORMALISED = "a normalised image channel"
_INEXACT_BUILTINS = (
    r"a?(?:sin|cos|tan)(?:h|pi)?|atan2(?:pi)?|sincos|cbrt|erfc?|exp(?:2|10|m1)?|hypot|[lt]gamma"
    r"|lgamma_r|log(?:2|10|1p)?|pow[nr]?|rootn|r?sqrt|mad|mix|smoothstep|degrees|radians|cross|dot"
    r"|(?:fast_)?(?:length|distance|normalize)|(?:native|half)_\w+"
)
# Whole steps from the correctly rounded result, where the limit is below FEW_ULPS.
_TIGHTER_LIMITS = {
    **dict.fromkeys(("sqrt", "exp", "exp2", "exp10", "expm1", "log", "log2", "log10", DIVISION), 3),
    **dict.fromkeys(("rsqrt", "cbrt", "log1p", "degrees", "radians", _NORMALISED), 2),
}
_RELAXING_OPTIONS = (
    r"-cl-(?:fast-relaxed-math|unsafe-math-optimizations|finite-math-only|mad-enable"
    r"|no-signed-zeros|denorms-are-zero)"
)
_PARTIAL_CALLS = {
    r"m(?:ul|ad)24": "{} is defined only for 24-bit operands",
    r"clamp|smoothstep": "{} is undefined if its bounds are the wrong way round",
}
_FREE_CALLS = {
    r"native_\w+": "the accuracy of {} is the driver's choice",
    r"get_\w*sub_group\w*": "{} depends on the driver's sub-group size",
}
_SIGNS = {
    r"\b(__(?:OPENCL\w*VERSION|ENDIAN_LITTLE|IMAGE_SUPPORT)__)": "{} depends on the device",
    r"\b(sizeof\s*\(\s*(?:size_t|bool|u?intptr_t|ptrdiff_t|enum \w+|[\w ]+\*)\s*\))": (
        "{} depends on the device"
    ),
}
_HOST_SIGNS = {
    r"\b(CL_\w+_REFERENCE_COUNT)\b": "{} may be stale",
    r"\b(CL_(?:DEVICE_(?:MAX|PREFERRED|NATIVE)_\w+|\w+_MEM_SIZE|KERNEL_WORK_GROUP_SIZE))\b": (
        "{} depends on the device"
    ),
    r"(?s)\b(clEnqueue(?:Read|Map)\w+)\s*\([^;]*?,\s*CL_FALSE\b"
    r"(?:(?!clFinish|clWaitForEvents|CL_TRUE|AWAIT|\n\}).)*\b(?:PRINT\w*|printf)\b": (
        "{} does not block, and nothing waits for it before the next output"
    ),
}
# An atomic whose result is used, or whose effect depends on who comes last.
_ORDERED_ATOMIC = (
    r"(?:[=(\[,+*?:&|-]|return|\(\s*!)\s*atom(?:ic)?_\w+\s*\(|\batom\w+(?:xchg|exchange|store)"
    r"|#\s*define.*\batom(?:ic)?_"
)
_GROUP_CALLS = r"get_(?:local|group|num)_\w+|work_group_\w+|barrier|async_\w+"


def _has_several_items(plan: Plan) -> bool:
    return plan.host or any(each.has_several_items for each in plan.launches)


def order_matters(test: TestFile, plan: Plan) -> bool:
    use = kernel_use(test, plan)
    has_atomics = _has_several_items(plan) and use.calls(r"atom(?:ic)?_\w+")
    return bool(has_atomics and re.search(_ORDERED_ATOMIC, use.code))


def prints_in_any_order(test: TestFile, plan: Plan) -> bool:
    return _has_several_items(plan) and bool(kernel_use(test, plan).calls("printf"))


def picks_extremes(test: TestFile, plan: Plan) -> bool:
    return bool(kernel_use(test, plan).calls("f?min|f?max|minmag|maxmag"))


def may_contract(test: TestFile, plan: Plan) -> bool:
    use = kernel_use(test, plan)
    return use.has_floats and not re.search(r"FP_CONTRACT\s+OFF", use.code)


def inexact_builtins(test: TestFile, plan: Plan) -> list[str]:
    """And division. Like sqrt, it is exact for doubles, and for floats with a build option."""
    use = kernel_use(test, plan)
    is_asked = "-cl-fp32-correctly-rounded-divide-sqrt" in plan.options
    exact = {"double", "float"} if is_asked else {"double"}
    return [
        DIVISION if name == "/" else name
        for name in use.calls(f"{_INEXACT_BUILTINS}|/")
        if name not in ("sqrt", "/") or use.operations[name] - exact
    ]


def is_normalised(channel: str) -> bool:
    return "NORM" in channel


def _inexact(test: TestFile, plan: Plan) -> list[str]:
    found = inexact_builtins(test, plan) + re.findall(_RELAXING_OPTIONS, plan.options)
    if kernel_use(test, plan).calls("read_imagef"):
        channels = (each.image.channel for each in plan.variables if each.image)
        found += [_NORMALISED for each in channels if is_normalised(each)]
    return list(dict.fromkeys(found))


def inexact_operations(test: TestFile, plan: Plan) -> list[str]:
    listed = ", ".join(_inexact(test, plan))
    return [f"the specification does not fix the last bits of {listed}"] if listed else []


def ulps_allowed(test: TestFile, plan: Plan) -> int:
    """What the loosest of the kernel's operations may be off by, up to FEW_ULPS."""
    return max((_TIGHTER_LIMITS.get(each, FEW_ULPS) for each in _inexact(test, plan)), default=0)


def _signs_in(code: str, signs: dict[str, str]) -> list[str]:
    return [why.format(m[1]) for sign, why in signs.items() if (m := re.search(sign, code))]


def _calls_in(use: KernelUse, signs: dict[str, str]) -> list[str]:
    return [why.format(found[0]) for sign, why in signs.items() if (found := use.calls(sign))]


def choices(test: TestFile, plan: Plan) -> list[str]:
    """What lets a correct kernel give results that differ by any amount."""
    use = kernel_use(test, plan)
    found = _calls_in(use, _FREE_CALLS) + _signs_in(use.code, _SIGNS)
    for option in re.findall(_RELAXING_OPTIONS, plan.options):
        found.append(f"{option} lets the driver change results")
    if order_matters(test, plan):
        found.append("the order of the work-items' atomics is the driver's choice")
    filters = [use.code, *(each.sampler.filter for each in plan.variables if each.sampler)]
    if use.calls(r"read_image\w+") and any("_FILTER_LINEAR" in each for each in filters):
        found.append("the accuracy of a linear filter is the driver's choice")
    is_free = any(not each.local and each.has_several_items for each in plan.launches)
    if use.calls(_GROUP_CALLS) and is_free and "reqd_work_group_size" not in use.code:
        found.append("without --local the work-group size is the driver's choice")
    return found


def doubts(test: TestFile, plan: Plan) -> list[str]:
    """The driver's choices, and undefined behaviour that no check here would find."""
    use = kernel_use(test, plan)
    found = _calls_in(use, _PARTIAL_CALLS) + shared_buffer_doubts(test, plan)
    found += _signs_in(bare_code(test.text), _HOST_SIGNS) if plan.host else []
    if use.puns:
        found.append(f"the cast of {use.puns[0]} may break the aliasing rules (C99, 6.5)")
    return found + choices(test, plan)
