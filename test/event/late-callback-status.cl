// A callback that is registered for CL_SUBMITTED on a finished command is passed CL_COMPLETE.
//
// Report: found by this project
// Driver: Rusticl 22.3 on llvmpipe
// Seen: calls = 1, passed CL_SUCCESS
//
// Unless the command fails, a callback is passed the status that it was registered for, even if the
// event is past it (OpenCL API, "Event Objects"). CL_COMPLETE prints as CL_SUCCESS.
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: calls = 1, passed CL_SUBMITTED

#ifdef CLRUN_HOST
static atomic_int calls, passed;

static void CL_CALLBACK note(cl_event event, cl_int status, void *data) {
  passed = status;
  calls++;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_event read;
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, &read));
  OK(clFinish(queue));
  OK(clSetEventCallback(read, CL_SUBMITTED, note, NULL));
  OK(clReleaseEvent(read));
  OK(clReleaseMemObject(buffer));
  AWAIT(calls > 0);
  printf("calls = %d, passed %s\n", calls, status_name(passed));
}
#endif
