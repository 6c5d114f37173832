// Asking about an event inside its own callback deadlocks.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/6f713a764fb4
// Driver: Rusticl 22.3 on llvmpipe
// Seen: timeout
//
// A callback may make calls that do not block (OpenCL API, "Event Objects"). The driver holds the
// event's lock while it calls back. The report asks for a profiling time; the status is behind the
// same lock. CL_COMPLETE prints as CL_SUCCESS.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: calls = 1, status CL_SUCCESS

#ifdef CLRUN_HOST
static atomic_int calls, reported;

static void CL_CALLBACK ask(cl_event event, cl_int status, void *data) {
  cl_ulong end;
  OK(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL));
  cl_int now;
  OK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof now, &now, NULL));
  reported = now;
  calls++;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_command_queue timed = NEW(clCreateCommandQueue, context, device, CL_QUEUE_PROFILING_ENABLE);
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_event gate = NEW(clCreateUserEvent, context);
  cl_event read;
  OK(clEnqueueReadBuffer(timed, buffer, CL_FALSE, 0, sizeof out, out, 1, &gate, &read));
  OK(clSetEventCallback(read, CL_COMPLETE, ask, NULL));
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  OK(clFinish(timed));
  AWAIT(calls > 0);
  printf("calls = %d, status %s\n", calls, status_name(reported));
  OK(clReleaseEvent(read));
  OK(clReleaseEvent(gate));
  OK(clReleaseMemObject(buffer));
  OK(clReleaseCommandQueue(timed));
}
#endif
