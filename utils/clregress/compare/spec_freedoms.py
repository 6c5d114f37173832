"""What in a kernel lets conformant drivers differ. Each sign is a suspicion, not a proof."""

import re

from clregress.plan.model import Plan
from clregress.testfile.kernel_text import kernel_code
from clregress.testfile.source import TestFile

_FLOATS = r"\b(?:convert_|as_)?(?:half|float|double)\d*\b|\d\.\d|\d\.?f\b"
_INEXACT_BUILTINS = (
    r"a?(?:sin|cos|tan)(?:h|pi)?|atan2(?:pi)?|sincos|cbrt|erfc?|exp(?:2|10|m1)?|hypot|[lt]gamma"
    r"|lgamma_r|log(?:2|10|1p)?|pow[nr]?|rootn|r?sqrt|mad|mix|smoothstep|degrees|radians|cross|dot"
    r"|(?:fast_)?(?:length|distance|normalize)|(?:native|half)_\w+"
)
_RELAXING_OPTIONS = (
    r"-cl-(?:fast-relaxed-math|unsafe-math-optimizations|finite-math-only|mad-enable"
    r"|no-signed-zeros|denorms-are-zero)"
)
_SIGNS = {
    r"\b(m(?:ul|ad)24)\s*\(": "{} is defined only for 24-bit operands",
    r"\b(clamp|smoothstep)\s*\(": "{} is undefined if its bounds are the wrong way round",
    r"\b(native_\w+)\s*\(": "the accuracy of {} is the driver's choice",
    r"\b(CLK_FILTER_LINEAR)\b": "the accuracy of {} is the driver's choice",
    r"\b(get_\w*sub_group\w*)\s*\(": "{} depends on the driver's sub-group size",
    r"\b(__(?:OPENCL\w*VERSION|ENDIAN_LITTLE|IMAGE_SUPPORT)__)": "{} depends on the device",
    r"\b(sizeof\s*\(\s*(?:size_t|bool|u?intptr_t|ptrdiff_t|enum \w+|[\w ]+\*)\s*\))": (
        "{} depends on the device"
    ),
    r"(\*\s*\(\s*\(?[\w ]+\*\s*\)\s*\(?\s*&|\(\s*\([\w ]+\*\s*\)[^;\[]*\)\s*\[)": (
        "an access through a cast pointer may break the aliasing rules"
    ),
}
# An atomic whose result is used, or whose effect depends on who comes last.
_ORDERED_ATOMIC = (
    r"(?:[=(\[,+*?:&|-]|return|\(\s*!)\s*atom(?:ic)?_\w+\s*\(|\batom\w+(?:xchg|exchange|store)"
)


def order_matters(test: TestFile, plan: Plan) -> bool:
    return any(each.has_several_items for each in plan.launches) and bool(
        re.search(_ORDERED_ATOMIC, kernel_code(test.text))
    )


def prints_in_any_order(test: TestFile, plan: Plan) -> bool:
    return any(each.has_several_items for each in plan.launches) and "printf" in kernel_code(
        test.text
    )


def picks_extremes(test: TestFile) -> bool:
    return bool(re.search(r"\b(?:f?min|f?max|minmag|maxmag)\s*\(", kernel_code(test.text)))


def may_contract(test: TestFile) -> bool:
    code = kernel_code(test.text)
    return bool(re.search(_FLOATS, code)) and not re.search(r"FP_CONTRACT\s+OFF", code)


def inexact_builtins(test: TestFile) -> list[str]:
    return re.findall(rf"\b({_INEXACT_BUILTINS})\s*\(", kernel_code(test.text))


def inexact_operations(test: TestFile, plan: Plan) -> list[str]:
    code = kernel_code(test.text)
    found = inexact_builtins(test)
    found += re.findall(_RELAXING_OPTIONS, plan.options)
    if "/" in code and re.search(_FLOATS, code):
        found.append("float division")
    listed = ", ".join(dict.fromkeys(found))
    return [f"the specification does not fix the last bits of {listed}"] if found else []


def doubts(test: TestFile, plan: Plan) -> list[str]:
    """Reasons for a difference of any size."""
    code = kernel_code(test.text)
    found = [why.format(m[1]) for sign, why in _SIGNS.items() if (m := re.search(sign, code))]
    for option in re.findall(_RELAXING_OPTIONS, plan.options):
        found.append(f"{option} lets the driver change results")
    if order_matters(test, plan):
        found.append("the order of the work-items' atomics is the driver's choice")
    if any(each.sampler and "LINEAR" in each.sampler.filter for each in plan.variables):
        found.append("the accuracy of a linear filter is the driver's choice")
    sees_groups = re.search(r"\bget_(?:local|group|num)_\w+|\b(?:__)?local\b|work_group_", code)
    is_free = any(not each.local and each.has_several_items for each in plan.launches)
    if sees_groups and is_free and "reqd_work_group_size" not in code:
        found.append("without --local the work-group size is the driver's choice")
    return found
