"""Features, for devices that the test machine does not have."""

from clregress.drivers.device import Device
from clregress.drivers.features import claimed_features
from clregress.results.kinds import Kind
from clregress.run.runner import run_test
from clregress.testfile.source import TestFile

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
    assert claimed_features(Device(**OLD_RADEON)) - claimed_features(Device("", "", "cpu", "")) == {
        "cl_amd_fp64",
        "fp64",
        "gpu",
    }


def test_opencl_c_3_does_not_imply_2():
    features = claimed_features(Device(**OLD_RADEON | {"c_version": "OpenCL C 3.0"}))
    assert {"opencl-c-1.2", "opencl-c-3.0", "printf"} <= features
    assert "opencl-c-2.0" not in features


def test_a_language_version_that_builds_but_is_not_listed_is_not_granted(sh, oclgrind, write_test):
    assert sh("clrun", write_test(), "--build-only", "--options=-cl-std=CL2.0").returncode == 0
    assert "opencl-c-2.0" not in oclgrind.features


def test_a_limit_of_the_device_is_no_failure(oclgrind, write_test):
    line = "// RUN: %clrun %s --global 100000 --local 100000\nkernel void k() {}"
    assert run_test(TestFile.read(write_test(line)), oclgrind).kind == Kind.UNSUPPORTED
