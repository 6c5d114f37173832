import random
import subprocess

import pytest

from clregress.author.update import plan_update
from clregress.compare import voters
from clregress.run.runner import FILECHECK_OPTS
from clregress.support.errors import UserError
from clregress.testfile.check_lines import rewritten, with_checks
from clregress.testfile.source import TestFile

TWO = "oclgrind-21.10,rusticl-22.3"
RUN = "// RUN: %clrun %s --out out:int[2] | FileCheck %s"
KERNEL = "kernel void k(global int *out) { out[0] = 4; out[1] = 2; }"


@pytest.fixture(scope="module")
def two(tools):
    return voters.assemble(tools, TWO.split(","))


@pytest.fixture
def update(two, tools, write_test):
    def run(body, members=None, **where):
        path = write_test(body, **where)
        return plan_update(TestFile.read(path), path.read_bytes(), members or two, tools)

    return run


def with_fault(member, variables):
    driver = member.driver
    faulty = type(driver)(**vars(driver) | {"environment": driver.environment | variables})
    return voters.Member(f"faulty-{member.name}", faulty)


def test_only_the_check_lines_change(sh, tmp_path):
    path = tmp_path / "a tést.cl"
    before = f"\ufeff// FILL_IN: Größe \t\r\n{RUN}\r\n  // CHECK: FILL_IN\r\n\r\n{KERNEL}"
    path.write_bytes(before.encode())
    done = sh("clregress", "update", path, "--drivers", TWO)
    assert done.returncode == 0, done.stdout + done.stderr
    checks = "CHECK: out[0] = 4\r\n  // CHECK: out[1] = 2"
    assert path.read_bytes() == before.replace("CHECK: FILL_IN", checks).encode()


def test_one_family_is_not_enough(sh, write_test):
    path = write_test(f"{RUN}\n{KERNEL}")
    before = path.read_bytes()
    done = sh("clregress", "update", path, "--drivers", "rusticl-22.3,clover-22.3")
    assert done.returncode == 1 and "no two independent driver families" in done.stdout
    assert path.read_bytes() == before


def test_a_driver_of_both_the_system_and_the_zoo_counts_once(tools, driver_env, monkeypatch):
    for name, value in driver_env("oclgrind-21.10").items():
        monkeypatch.setenv(name, value)
    assert voters.names(voters.assemble(tools, ["system"])) == "oclgrind-21.10-cpu"
    both = voters.assemble(tools, ["system", "oclgrind-21.10"])
    assert [member.name for member in both] == ["oclgrind-21.10"]


def test_a_disagreement_is_shown(update, two, fault):
    faulty = with_fault(two[0], fault("patch", "0 0 0 set 09"))
    result = update(f"{RUN}\n{KERNEL}", [two[1], faulty])
    assert "  out[0] = 9   against   out[0] = 4" in result.report
    assert result.refusal and not result.content
    outvoted = update(f"{RUN}\n{KERNEL}", [*two, faulty])
    assert b"// CHECK: out[0] = 4\n" in outvoted.content


def test_a_few_ulps_call_for_expect_even_against_a_majority(update, two, fault):
    faulty = with_fault(two[0], fault("patch", "0 0 0 xor 02"))
    result = update(f"{RUN}\n{KERNEL}".replace("int", "float"), [*two, faulty])
    assert "2 ulp apart" in result.refusal and "--expect 'out=" in result.refusal


def test_output_that_means_nothing_is_refused(update):
    overrun = update(f"{RUN}\n{KERNEL}".replace("out[1] = 2", "out[1] = out[2]"))
    assert "kernel is at fault" in overrun.refusal
    shared_bug = update(f"{RUN}\n{KERNEL}".replace("= 4", "= 41"))
    assert "Seen:" in shared_bug.refusal


def test_a_run_line_with_a_placeholder_is_an_error(update):
    with pytest.raises(UserError, match="answer.cl:7: replace the placeholder"):
        update(f"{RUN}\n{KERNEL}".replace("int[2]", "int[FILL_IN]"))


def test_each_prefix_gets_its_own_lines_and_prose_stays(tmp_path):
    def text(*lines):
        return "\n".join([RUN, f"{RUN} --check-prefix=B", *lines, KERNEL])

    before = text("// CHECK: a", "// why", "// CHECK-NEXT: b", "// CHECK: c")
    after = rewritten(TestFile(tmp_path, before), before.encode(), {"CHECK": "x\ny\n", "B": "z\n"})
    assert after.decode() == text("// B: z", "// CHECK: x", "// why", "// CHECK: y")


def test_printed_text_stays_text(tools, tmp_path):
    generator = random.Random(6)
    pieces = ["{{", "}}", "[[", "]]", "{", "RUN:", "CHECK:", "END.", "FILL_IN", "\\", "??/", "a.*"]
    lines = ["".join(generator.choices(pieces, k=4)) for _ in range(200)]
    path = tmp_path / "test.cl"
    path.write_text(with_checks(TestFile(path, RUN), {"CHECK": "\n".join(lines)}))
    assert [path.read_text().count(word) for word in ("RUN:", "END.", "\\\n")] == [1, 0, 0]

    def passes(printed):
        command = [tools.filecheck, *FILECHECK_OPTS.split(), path]
        done = subprocess.run(command, input="\n".join(printed), text=True, capture_output=True)
        return done.returncode == 0

    assert passes(lines)
    assert not passes([line.replace("a.*", "abc") for line in lines])


def test_output_that_is_cut_short_is_never_written(update):
    run = "// RUN: %clrun %s '--inout=o:{ulong[60000]}[1]=ULONG_MAX' | FileCheck %s"
    kernel = "typedef struct { ulong a[60000]; } S; kernel void k(global S *o) {}"
    assert "too long" in update(f"{run}\n{kernel}").refusal
