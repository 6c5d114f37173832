"""The REQUIRES features that a kernel's text and build options call for."""

import re

from clregress.testfile.kernel_text import kernel_code

_WIDTH = r"(?:2|3|4|8|16)?"
_SIGNS = {
    "fp64": rf"\b(?:convert_|as_)?double{_WIDTH}(?:_rt[enpz])?\b",
    # Without fp16, half may still be what a pointer points at.
    "fp16": r"EXTENSION\s+cl_khr_fp16\s*:\s*enable",
    "images": r"\bimage[123]d\w*_t\b",
    "printf": r"\bprintf\s*\(",
    "sub-groups": r"\b(?:get_\w*sub_group|sub_group_)\w*\s*\(",
    "cl_intel_subgroups": r"\bintel_sub_group_\w+\s*\(",
    "cl_khr_3d_image_writes": r"write_only\s+image3d_t\b",
    "opencl-c-1.2": r"\b(?:static|extern|popcount|image1d\w*_t|image2d_array_t)\b",
}
_NAMED_OTHERWISE = ("cl_khr_fp64", "cl_amd_fp64", "cl_khr_fp16", "cl_khr_subgroups", "all")


def inferred_features(source: str, options: str) -> list[str]:
    code = kernel_code(source)
    features = [name for name, sign in _SIGNS.items() if re.search(sign, code)]
    enabled = re.findall(r"#\s*pragma\s+OPENCL\s+EXTENSION\s+(\w+)\s*:\s*enable", code)
    guarded = re.findall(r"(?:ifdef|defined)\W*(\w+)", code)
    features += [name for name in enabled if name not in (*_NAMED_OTHERWISE, *guarded)]
    if versions := re.findall(r"-cl-std=CL(1\.[12]|[23]\.0)\b", options):
        features = [name for name in features if name != "opencl-c-1.2"]
        features.append(f"opencl-c-{versions[-1]}")
    return list(dict.fromkeys(features))
