"""What a device offers, in the words of REQUIRES lines."""

import re

from clregress.drivers.device import Device


def _version(text: str) -> str:
    match = re.search(r"\d\.\d", text)
    return match[0] if match else "1.0"


def claimed_features(device: Device) -> set[str]:
    names = {*device.extensions.split(), *device.c_features, device.type}
    api, language = _version(device.opencl_version), _version(device.c_version)
    names |= {f"opencl-{each}" for each in ("1.1", "1.2", "2.0", "2.1", "3.0") if each <= api}
    names |= {f"opencl-c-{each}" for each in device.c_versions}
    # From 3.0 on a version no longer includes 2.0.
    implied = ("1.1", "1.2", "3.0") if language >= "3.0" else ("1.1", "1.2", "2.0")
    names |= {f"opencl-c-{each}" for each in implied if each <= language}
    names |= {f"sub-group-size-{size}" for size in device.sub_group_sizes}
    names |= {f"image-{each}" for each in device.image_formats}
    names |= {
        f"work-group-size-{device.max_work_group_size}",
        f"local-memory-{device.local_memory}",
    }
    names |= set() if device.profile == "EMBEDDED_PROFILE" else {"full-profile"}
    any_of = {
        "fp16": {"cl_khr_fp16"},
        "fp64": {"cl_khr_fp64", "cl_amd_fp64"},
        "int64": {"cles_khr_int64", "__opencl_c_int64", "full-profile"},
        "printf": {"opencl-c-1.2"},
        "sub-groups": {"cl_khr_subgroups", "cl_intel_subgroups", "__opencl_c_subgroups"},
    }
    flags = {
        "address-64": device.address_bits == 64,
        "denormals": device.denormals,
        "images": device.images,
        "link": device.linker and "opencl-1.2" in names,
        "spirv": "SPIR-V" in device.il_version,
    }
    names |= {name for name, sources in any_of.items() if sources & names}
    return names | {name for name, present in flags.items() if present}
