// clEnqueueCopyBufferRect crashes if it is asked for an event.
//
// Report: https://github.com/pocl/pocl/issues/349
// Driver: PoCL until June 2016
// Seen: crash
//
// The event identifies the copy, and can be waited for (OpenCL API, "Reading, Writing and Copying
// Buffer Objects").
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 0
// CHECK: got[2] = 3
// CHECK: got[3] = 0

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int values[] = {1, 2, 3, 4}, got[4] = {0};
  cl_mem source = BUFFER_FROM(context, values), target = BUFFER_FROM(context, got);
  const size_t zero[] = {0, 0, 0}, column[] = {4, 2, 1};
  cl_event copied;
  OK(clEnqueueCopyBufferRect(queue, source, target, zero, zero, column, 8, 0, 8, 0, 0, NULL,
                             &copied));
  OK(clWaitForEvents(1, &copied));
  OK(clEnqueueReadBuffer(queue, target, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseEvent(copied));
  OK(clReleaseMemObject(source));
  OK(clReleaseMemObject(target));
}
#endif
