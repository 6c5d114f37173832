"""Features, for devices that the test machine does not have."""

import pytest

from clregress.drivers.device import Device
from clregress.drivers.driver import open_driver
from clregress.drivers.features import claimed_features

OLD_RADEON = {
    "platform": "AMD Accelerated Parallel Processing",
    "device": "ATI RV770",
    "type": "gpu",
    "driver_version": "CAL 1.4.1457",
    "opencl_version": "OpenCL 1.0 AMD-APP-SDK-v2.5",
    "c_version": "1.0",
    "c_versions": [],
    "c_features": [],
    "extensions": "cl_amd_fp64 ",
    "il_version": "",
    "address_bits": 32,
    "images": False,
    "denormals": False,
}


def test_the_vendors_fp64_counts():
    assert claimed_features(Device(**OLD_RADEON)) == {"cl_amd_fp64", "fp64", "gpu"}


def test_opencl_c_3_does_not_imply_2():
    features = claimed_features(Device(**OLD_RADEON | {"c_version": "OpenCL C 3.0"}))
    assert {"opencl-c-1.2", "opencl-c-3.0", "printf"} <= features
    assert "opencl-c-2.0" not in features


@pytest.mark.parametrize(
    ("name", "present"), [("fail-build", False), ("crash:clBuildProgram", True), ("", True)]
)
def test_only_a_clean_refusal_rules_out_opencl_c_2(tools, driver_env, fault, name, present):
    assert ("opencl-c-2.0" in open_driver(tools, driver_env() | fault(name)).features) == present
