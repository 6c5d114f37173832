"""Identities, for devices that the test machine does not have."""

import pytest

from clregress.drivers.device import Device
from clregress.drivers.identity import Identity


@pytest.mark.parametrize(
    ("platform", "device", "version", "expected"),
    [
        ("rusticl", "llvmpipe (LLVM 15.0.6, 256 bits)", "22.3.6", "rusticl-22.3.6-llvmpipe"),
        ("rusticl", "Radeon RX 580", "22.3.6", "rusticl-22.3.6-gpu"),
        ("Intel(R) OpenCL Graphics", "Arc", "2023.16.6.0.22_223734", "intel-2023.16.6.0.22-gpu"),
        ("../ACME <CL>", "x", "none", "acme-cl-0-gpu"),
    ],
)
def test_ids(platform, device, version, expected):
    assert Identity.of(Device(platform, device, "gpu", version)).id == expected
