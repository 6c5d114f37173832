"""The defences against a false pass that act while a test runs."""

from dataclasses import replace

import pytest

from clregress.drivers.choice import Choice
from clregress.results.kinds import Kind
from clregress.run.ending import Ending
from clregress.run.failure_text import explain
from clregress.run.runner import Settings, run_test
from clregress.testfile.source import TestFile

RUN = "// RUN: %clrun %s --out out:float[1] | FileCheck %s\n// CHECK: out[0] = 89\n"


def kernel(body):
    return f"kernel void k(global float *out) {{ {body}; }}\n"


@pytest.fixture
def run(write_test, oclgrind):
    def outcome(body, name="a.cl", driver=oclgrind, **settings):
        return run_test(TestFile.read(write_test(body, name)), driver, Settings(**settings))

    return outcome


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("*out = 89", Kind.PASS),
        ("*out = 89.5", Kind.FAIL),
        ('*out = 89; printf("stray\\n")', Kind.FAIL),
        ("*out = oops", Kind.BUILD),
        ("*out = 89; out[1] = 0", Kind.FAIL),
    ],
)
def test_only_exactly_the_checked_output_passes(run, body, kind):
    assert run(RUN + kernel(body)).kind == kind


def test_the_users_filecheck_options_cannot_loosen_a_check(run, oclgrind):
    loose = replace(oclgrind, environment=oclgrind.environment | {"FILECHECK_OPTS": ""})
    assert run(RUN + kernel("*out = 89.5"), driver=loose).kind == Kind.FAIL


def test_blanks_count_in_a_width_test(run):
    body = """// RUN: %clrun %s | FileCheck %s --strict-whitespace
// CHECK:[    7]
kernel void k() { printf("[%5d]\\n", 7); }"""
    assert run(body).kind == Kind.PASS
    assert run(body.replace("%5d", "%2d")).kind == Kind.FAIL


def test_printing_nothing_is_the_drivers_failure(run):
    assert (
        run("// RUN: %clrun %s | FileCheck %s\n// CHECK: hi\nkernel void k() {}").kind == Kind.FAIL
    )


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("crash:clEnqueueNDRangeKernel", Kind.CRASH),
        ("exit:clBuildProgram", Kind.CRASH),
        ("hang:clGetDeviceIDs", Kind.TIMEOUT),
        ("error:clCreateBuffer", Kind.FAIL),
    ],
)
def test_the_kind_comes_from_clrun_and_not_from_filecheck(run, fault, name, kind):
    limit = {"CLRUN_TIMEOUT": "1"} if kind == Kind.TIMEOUT else {}
    assert run(RUN + kernel("*out = 89"), environment=fault(name) | limit).kind == kind


@pytest.mark.parametrize(
    "line",
    [
        "%clrun %s --out out:int[1] | FileCheck %s",
        "%clrun %s --out out:float[1] | nosuchtool | FileCheck %s",
        "%clrun %s --out out:float[1] | FileCheck nowhere",
        "%clrun %s --out out:float[1] | sort && echo out[0] = 89 | FileCheck %s",
    ],
)
def test_a_faulty_test_is_broken_and_not_a_driver_failure(run, line):
    body = f"// RUN: {line}\n// CHECK: out[0] = 89\n{kernel('*out = 89')}"
    assert run(body).kind == Kind.BROKEN


def test_a_test_with_a_trap_is_not_run(run):
    outcome = run(f"// REQUIRES: fp46\n{RUN}{kernel('*out = 89')}")
    assert (outcome.kind, outcome.steps) == (Kind.BROKEN, ())


def test_oclgrinds_log_fails_a_test_whose_output_is_right(run):
    clean = "// RUN: %clrun %s --build-only\n"  # a later process must not wipe the log
    outcome = run(RUN + clean + kernel("*out = 89; out[100000] = 1"))
    assert (outcome.kind, outcome.reason) == (Kind.FAIL, "Oclgrind found an error in the kernel")
    outcome = run(RUN + kernel("*out = 89; __builtin_trap()"))
    assert (outcome.kind, "not checked" in outcome.reason) == (Kind.FAIL, True)


def test_caches_are_off_and_fresh_whatever_the_user_set(run, oclgrind):
    warm = {"POCL_KERNEL_CACHE": "1", "POCL_CACHE_DIR": "/warm", "MESA_SHADER_CACHE_DISABLE": "0"}
    body = """\
// RUN: %clrun %s --build-only
// RUN: printenv POCL_KERNEL_CACHE MESA_SHADER_CACHE_DISABLE POCL_CACHE_DIR | FileCheck %s
// CHECK: 0
// CHECK: true
// CHECK: {{.*}}/step-1/pocl
"""
    driver = replace(oclgrind, environment=oclgrind.environment | warm)
    assert run(body + kernel(""), driver=driver).kind == Kind.PASS


def test_features_gate_a_test(run):
    assert run(f"// REQUIRES: fp64, images\n{RUN}{kernel('*out = 89')}").kind == Kind.PASS
    outcome = run(f"// REQUIRES: fp64, gpu || opencl-c-3.0\n{RUN}{kernel('*out = 89')}")
    assert (outcome.kind, outcome.reason) == (
        Kind.UNSUPPORTED,
        "the device lacks gpu || opencl-c-3.0",
    )


def test_any_path_is_safe_in_a_run_line(run):
    assert run(RUN + kernel("*out = 89"), name="é a'b\"c;*%t $x/t.cl").kind == Kind.PASS


def test_options_reach_every_clrun(run):
    assert run(RUN + kernel("*out = N"), options="-DN=89", via="binary").kind == Kind.PASS


def test_a_test_that_cannot_become_spirv_is_skipped_on_that_path_only(run, tools):
    body, clover = RUN + kernel("*out = oops"), Choice("clover-22.3").open(tools)
    assert run(body, driver=clover, via="spirv").kind == Kind.UNSUPPORTED
    assert run(body.replace("%s --out", "%s --via spirv --out"), driver=clover).kind == Kind.BROKEN


def test_a_fault_of_clrun_itself_is_a_broken_test():
    report = '{"kind": "internal", "stage": "launch"}'
    assert {Ending.of(9, report).test_kind, Ending.of(-11).test_kind} == {Kind.BROKEN}


def test_an_older_clrun_is_judged_by_its_status_and_output():
    assert Ending.of(8).test_kind == Kind.CRASH
    assert [Ending.of(0, "", out).printed for out in ("x: 1 of 1 match", "x[0] = 1")] == [
        False,
        True,
    ]


def test_a_failure_shows_title_report_device_and_wrong_beside_right(write_test, oclgrind):
    test = TestFile.read(write_test(RUN + kernel("*out = 88")))
    lines = explain(test, oclgrind.identity, run_test(test, oclgrind)).splitlines()
    assert lines[:3] == [
        "The answer is wrong.",
        "Report: found by this project",
        f"Device: {oclgrind.identity}",
    ]
    assert "  out[0] = 88   out[0] = 89" in lines


@pytest.mark.parametrize(
    ("body", "variables", "kind"),
    [
        ('puts("7");', {}, Kind.PASS),
        ('NEED(0, "wings");', {}, Kind.UNSUPPORTED),
        ("oops;", {}, Kind.BROKEN),
        ('puts("7");', {"CLRUN_CC": "no-such-compiler"}, Kind.BROKEN),
        ("OK(clFinish(NULL));", {}, Kind.FAIL),
    ],
)
def test_a_host_part_ends_as_any_test(run, body, variables, kind):
    function = "void host(cl_device_id d, cl_context c, cl_command_queue q, cl_program p)"
    text = "// RUN: %clrun %s --host | FileCheck %s\n// CHECK: 7\n"
    text += f"#ifdef CLRUN_HOST\n{function} {{ {body} }}\n#endif\n"
    assert run(text, environment=variables).kind == kind
