"""CMake refuses what the tools cannot be built with."""

from pathlib import Path


def test_an_old_mpfr_is_refused(sh, tmp_path):
    (tmp_path / "mpfr.h").write_text('#define MPFR_VERSION_STRING "4.1.1-p1"\n')
    done = sh("cmake", "-S", Path(__file__).parents[1], "-B", "b", f"-DMPFR_INCLUDE_DIR={tmp_path}")
    assert done.returncode != 0
    assert "MPFR 4.2 or later is needed" in done.stderr
