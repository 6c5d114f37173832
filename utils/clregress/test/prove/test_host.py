"""The proof of a host test."""

import pytest

from clregress.drivers.choice import Choice
from clregress.prove.evidence import Evidence
from clregress.prove.proof import prove
from clregress.testfile.source import TestFile

HEADER = "// Wrong.\n// Report: a forum, 2020\n// Driver: NVIDIA\n// Seen: got[0] = 6\n"
SOUND = """\
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 7
#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int sent[1] = {7}, got[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, sent);
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 1);
  OK(clReleaseMemObject(buffer));
}
#endif
"""


@pytest.fixture(scope="module")
def evidence(tools):
    return Evidence([Choice("oclgrind-21.10"), Choice("rusticl-22.3")], tools, None)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("", "", None),
        ("PRINT(got", "got[0] = 7; PRINT(got", "no fault in any of its calls"),
        ("= 7\n#", "= {{.*}}\n#", "no fault in any of its calls"),
        ("PRINT(got", "volatile int i = 1, x = got[i]; PRINT(got", "a sanitizer finds"),
        ("PRINT(got", "volatile int i = INT_MAX; i++; PRINT(got", "a sanitizer finds"),
        ("got[0] = 6", "got[0] = 7", "prints the Seen: lines"),
    ],
)
def test_only_a_sound_one_is_proven(write_test, evidence, old, new, problem):
    proof = prove(
        TestFile.read(write_test((HEADER + SOUND).replace(old, new), header="")), evidence
    )
    assert proof.shown == ("" if problem else "unconfirmed"), proof
    assert not problem or problem in " ".join(proof.problems), proof
