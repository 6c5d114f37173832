"""`clregress export` of a test that makes its own OpenCL calls."""

import pytest

# The host part's names are also those of the program's helpers and of POSIX.
HOST = """
// RUN: %%clrun %%s --host --timeout 5 %s | FileCheck %%s
// CHECK: got[0] = 7
#ifdef CLRUN_HOST
#define CHECK OK
enum { failed = 1 };
static cl_kernel build(cl_program program) { return NEW(clCreateKernel, program, "store"); }
static void read(cl_command_queue queue, cl_mem from, cl_int *to) {
  CHECK(clEnqueueReadBuffer(queue, from, CL_TRUE, 0, 4, to, 0, NULL, NULL));
}
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  NEED(!getenv("LACKING"), "luck");
  cl_int got[failed] = {0};
  cl_mem buffer = BUFFER_FROM(context, got);
  cl_kernel store = build(program);
  OK(clSetKernelArg(store, 0, sizeof buffer, &buffer));
  OK(clEnqueueNDRangeKernel(queue, store, 1, NULL, (size_t[]){1}, NULL, 0, NULL, NULL));
  read(queue, buffer, got);
  PRINT(got, 1);
  if (getenv("STRAY"))
    puts("stray");
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
"""


@pytest.mark.parametrize("flags", ["", "--via binary"])
def test_the_program_gives_a_host_tests_verdict(sh, write_test, fault, flags):
    done = sh("clregress", "export", write_test(HOST % flags), "-o", ".")
    assert done.returncode == 0, done.stderr
    done = sh("cc", "-Wall", "-Werror", "repro.c", "-o", "repro", "-lOpenCL", "-lm")
    assert done.returncode == 0, done.stderr
    for variables, status, text in [
        ({}, 0, "actual line: got[0] = 7\n"),
        ({"STRAY": "1"}, 1, "actual line: stray  <-- wrong"),
        ({"LACKING": "1"}, 77, "The device lacks luck"),
        (fault("crash:clEnqueueNDRangeKernel"), 1, "Segmentation fault"),
        (fault("error:clEnqueueNDRangeKernel"), 1, "NULL) returned CL_"),
    ]:
        done = sh("./repro", env=variables)
        said = done.stdout + done.stderr
        assert (done.returncode, text in said) == (status, True), said


def test_reduce_says_that_it_does_not(sh, write_test):
    done = sh("clregress", "reduce", write_test(HOST % ""), "--driver", "Oclgrind", "-o", "s.cl")
    assert (done.returncode, "does not reduce host tests" in done.stderr) == (2, True)
