"""What a test needs, said or not, against devices that the test machine does not have."""

from pathlib import Path

import pytest

from clregress.drivers.device import Device
from clregress.drivers.features import claimed_features
from clregress.testfile.requires import why_unsupported
from clregress.testfile.source import TestFile
from clregress.testfile.traps import traps

PHONE = Device(
    *("Acme", "Rocket", "gpu", "1.0"),
    opencl_version="OpenCL 3.0",
    c_version="OpenCL C 1.2",
    c_versions=["1.2", "3.0"],
    profile="EMBEDDED_PROFILE",
    linker=False,
    max_work_group_size=192,
    local_memory=16384,
    sub_group_sizes=[8, 32],
    image_formats=["RGBA-FLOAT"],
)


@pytest.mark.parametrize(
    ("met", "unmet"),
    [
        ("// REQUIRES: work-group-size-128", "// REQUIRES: work-group-size-256"),
        ("// REQUIRES: local-memory-16384", "// REQUIRES: local-memory-16385"),
        ("// REQUIRES: sub-group-size-8", "// REQUIRES: sub-group-size-16"),
        ("// REQUIRES: image-RGBA-FLOAT", "// REQUIRES: image-R-FLOAT"),
        ("// REQUIRES: opencl-1.2", "// REQUIRES: link"),
        ("// REQUIRES: opencl-c-3.0", "// REQUIRES: opencl-c-2.0"),
        ("// REQUIRES: !full-profile", "// REQUIRES: full-profile || int64"),
        ("int along; // long", "ulong2 x;"),
        ("intel_reqd_sub_group_size(32)", "intel_reqd_sub_group_size(16)"),
        ("// CHECK: x[0] = -0.5", "// CHECK: x[0] = (1, -0)"),
    ],
)
def test_a_limit_skips_the_test(met, unmet):
    for text, is_skipped in ((met, False), (unmet, True)):
        test = TestFile(Path("a.cl"), f"// RUN: %clrun %s\n{text}")
        assert not [each for each in traps(test) if "feature" in each.message]
        assert bool(why_unsupported(test, frozenset(claimed_features(PHONE)))) == is_skipped


@pytest.mark.parametrize("name", ["image-RGBA-FLAOT", "work-group-size-", "local-memory-16k"])
def test_a_misspelt_name_is_refused(name):
    problems = traps(TestFile(Path("a.cl"), f"// RUN: %clrun %s\n// REQUIRES: {name}"))
    assert f"unknown feature '{name}'" in problems[0].message


def test_a_driver_that_lists_no_format_earns_no_skip():
    test = TestFile(Path("a.cl"), "// REQUIRES: image-R-FLOAT")
    assert [bool(why_unsupported(test, frozenset(f))) for f in ({"images"}, ())] == [False, True]
