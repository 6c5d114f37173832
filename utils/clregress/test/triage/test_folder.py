"""Folders as `clregress capture` writes them."""

import struct

import pytest

from clregress.triage.folder import triage_folder

LAUNCH = """\
// Launch of the application.
//
// Guard: captured from an application.
// Captured: {by} / cpu / 1.0
//
// {requires}
// RUN: %clrun %s --kernel={name} --global 40 --local 8 --inout 'y:float[40]=9' \\
// RUN:   --expect y=@%S/{name}.bin {limits}

kernel void {name}(global float *y) {{ y[get_global_id(0)] = sqrt(y[get_global_id(0)]); }}
"""
LIMITS = "--atol y=0.001 --rtol y=0.001"
RIGHT, NEAR, WRONG = [3.0] * 40, [3.002] * 40, [3.002] * 20 + [12.0] * 20
GIVES_WRONG = "patch", f"0 0 0 set {struct.pack('<40f', *WRONG).hex()}", "void blur"


@pytest.fixture
def look(tmp_path, tools, plain_path):
    def run(by, launches, panel):
        folder = tmp_path / "capture"
        folder.mkdir(exist_ok=True)
        for number, (name, values, *more) in enumerate(launches, 1):
            fields = {"by": by, "name": name, "requires": "", "limits": LIMITS} | dict(more)
            (folder / f"{number:06}-{name}.cl").write_text(LAUNCH.format(**fields))
            (folder / f"{name}.bin").write_bytes(struct.pack("<40f", *values))
        said = []
        result = triage_folder(folder, panel, True, tools, said.append)
        return result.verdict.value, "\n".join(said + result.evidence)

    return run


def test_the_first_real_difference_gets_the_verdict(look, good, posing_as, fault):
    launches = [
        ("near", NEAR),
        ("rounded", [3.0000002] * 40, ("limits", "")),
        ("halves", WRONG, ("requires", "REQUIRES: fp16")),
        ("blur", RIGHT),
        ("later", WRONG),
    ]
    suspect = posing_as(good[0], "suspect", **fault(*GIVES_WRONG))
    verdict, said = look("other", launches, [*good, suspect])
    assert verdict == "driver-bug" and "000004-blur.cl is the first that really differs" in said
    assert "000002-rounded.cl: allowed" in said and "suspect-1.0:\n  y[20] = 12 " in said


@pytest.mark.parametrize("is_here", [True, False])
def test_a_wrong_capture_accuses_the_capturing_driver(look, good, posing_as, fault, is_here):
    suspect = posing_as(good[0], "suspect", **fault(*GIVES_WRONG))
    verdict, said = look("suspect", [("blur", WRONG)], good + [suspect] * is_here)
    accused = "suspect-1.0" if is_here else "the capturing driver (suspect / cpu / 1.0)"
    assert verdict == "driver-bug" and said.count("driver-bug") == 1
    assert f"{accused}:\n  y[20] = 12   should be   y[20] = 3\n" in said


def test_one_family_does_not_outvote_a_capture(look, good):
    assert look("suspect", [("blur", WRONG)], good[:1])[0] == "undecided"


def test_ignored_components_are_no_difference(look, good):
    mask = ("limits", f"--ignore y={','.join('0' * 20 + '1' * 20)}")
    verdict, said = look("other", [("blur", [3.0000002] * 20 + WRONG[20:], mask)], good)
    assert verdict == "allowed" and "None really differs" in said


def test_the_command_takes_a_folder(sh, write_test, tmp_path):
    write_test(name="tests/answer.cl")
    done = sh("clregress", "triage", "tests", "--drivers", "oclgrind-21.10")
    assert done.stdout.splitlines()[-2:] == ["None really differs.", "verdict: no-failure"]
