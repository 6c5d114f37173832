import pytest

from clregress.testfile.kernel_text import kernel_code


@pytest.mark.parametrize(
    "source",
    [
        "#ifdef CLRUN_HOST\nhost\n#if A\nhost\n#else\nhost\n#endif\nhost\n#else\nkernel\n#endif",
        "#ifndef CLRUN_HOST\nkernel\n#else\nhost\n#endif",
        "#if !defined(CLRUN_HOST)\nkernel\n#else\nhost\n#endif",
        "# if defined CLRUN_HOST // why\nhost\n#endif\nkernel",
    ],
)
def test_the_host_part_is_no_kernel_code(source):
    code = kernel_code(source)
    assert "kernel" in code and "host" not in code
    assert code.count("\n") == source.count("\n")
