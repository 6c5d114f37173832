// A command runs although the user event that it waits for is set to an error.
//
// Report: https://github.com/intel/beignet/commit/9efc0c7c4ae4d74995d21e4c81b359d628256034
// Driver: Beignet (Intel GPU), until June 2014
// Seen: unknown
//
// A negative status terminates every enqueued command that waits for the user event (OpenCL API,
// "Event Objects"). A context need not work after that, so the test has its own and does not check
// the releases.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: wait: CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
// CHECK: got[0] = 0

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_context own = NEW(clCreateContext, NULL, 1, &device, NULL, NULL);
  cl_command_queue doomed = NEW(clCreateCommandQueue, own, device, 0);
  cl_int stored[1] = {7}, got[1] = {0};
  cl_mem buffer = BUFFER_FROM(own, stored);
  cl_event gate = NEW(clCreateUserEvent, own), read;
  OK(clEnqueueReadBuffer(doomed, buffer, CL_FALSE, 0, sizeof got, got, 1, &gate, &read));
  OK(clSetUserEventStatus(gate, CL_OUT_OF_RESOURCES));
  printf("wait: %s\n", status_name(clWaitForEvents(1, &read)));
  PRINT(got, 1);
  clReleaseEvent(read);
  clReleaseEvent(gate);
  clReleaseMemObject(buffer);
  clReleaseCommandQueue(doomed);
  clReleaseContext(own);
}
#endif
