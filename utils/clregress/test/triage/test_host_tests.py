import pytest

from clregress.author.update import plan_update
from clregress.testfile.source import TestFile

HOST = """\
#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {{
  cl_int sent[1] = {{6}}, got[1] = {{0}};
  cl_mem buffer = BUFFER_FROM(context, sent);
  OK(clEnqueueReadBuffer(queue, buffer, {blocks}, 0, sizeof got, got, 0, NULL, NULL));
  {more}
  PRINT(got, 1);
  OK(clFinish(queue));
  OK(clReleaseMemObject(buffer));
}}
#endif
"""


@pytest.mark.parametrize(
    ("blocks", "more", "verdict"),
    [
        ("CL_TRUE", "", "driver-bug"),
        ("CL_TRUE", "volatile int at = 1; got[0] += sent[at] * 0;", "kernel-bug"),
        ("CL_TRUE", "volatile int most = INT_MAX; most += got[0];", "kernel-bug"),
        ("CL_TRUE", "int *p = malloc(1 << 22); got[0] += ((volatile int *)p)[99];", "undecided"),
        ("CL_FALSE", "OK(clFlush(queue));", "undecided"),
    ],
)
def test_a_faulty_host_part_convicts_no_driver(judge, fault, blocks, more, verdict):
    host = HOST.format(blocks=blocks, more=more)
    wrong = fault("skip:clEnqueueReadBuffer")
    assert judge("--host", ["got[0] = 6"], "", wrong, before=host)[0] == verdict


def test_families_that_agree_on_a_host_call_may_all_be_wrong(judge):
    host = HOST.format(blocks="CL_TRUE", more="")
    assert judge("--host", ["got[0] = 7"], "", before=host)[0] == "undecided"


def test_update_writes_the_checks_of_a_host_test(write_test, good, tools):
    host = HOST.format(blocks="CL_TRUE", more="")
    path = write_test(f"// RUN: %clrun %s --host | FileCheck %s\n{host}")
    update = plan_update(TestFile.read(path), path.read_bytes(), good, tools)
    assert not update.refusal and b"// CHECK: got[0] = 6\n" in update.content
