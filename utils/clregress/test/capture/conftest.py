import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def application(tmp_path_factory):
    program = tmp_path_factory.mktemp("application") / "application"
    source = Path(__file__).with_name("application.c")
    subprocess.run(["cc", source, "-o", program, "-lOpenCL", "-pthread"], check=True)
    return program


@pytest.fixture
def capture(sh, application, tmp_path):
    """Captures a scene of application.c, or a kernel's text, into tmp_path/out."""

    def run(scene, *words, flags=(), **settings):
        if isinstance(scene, bytes) or "kernel" in scene:
            (tmp_path / "k.txt").write_bytes(scene if isinstance(scene, bytes) else scene.encode())
            scene = "k.txt"
        command = ["clregress", "capture", "-o", "out", *flags, "--", application, scene, *words]
        return sh(*command, timeout=60, **settings)

    return run


@pytest.fixture
def captured(tmp_path):
    """The text of each test in tmp_path/out, by name."""
    return lambda: {path.name: path.read_text() for path in sorted(tmp_path.glob("out/*.cl"))}


@pytest.fixture
def is_green(sh):
    def run(**settings):
        done = sh("clregress", "run", "out", "-v", **settings)
        print(done.stdout, done.stderr)
        return done.returncode == 0

    return run
