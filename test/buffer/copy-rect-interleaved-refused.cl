// clEnqueueCopyBufferRect from one column of a buffer to another is refused as an overlap.
//
// Report: found by this project
// Driver: Mesa 22.3 Clover
// Seen: api error: CL_MEM_COPY_OVERLAP
//
// The two columns are interleaved but share no byte, so the copy is legal (OpenCL API, "Checking
// for Memory Copy Overlap").
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 1
// CHECK: got[2] = 3
// CHECK: got[3] = 3

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int values[] = {1, 2, 3, 4}, got[4] = {0};
  cl_mem buffer = BUFFER_FROM(context, values);
  const size_t left[] = {0, 0, 0}, right[] = {4, 0, 0}, column[] = {4, 2, 1};
  OK(clEnqueueCopyBufferRect(queue, buffer, buffer, left, right, column, 8, 0, 8, 0, 0, NULL,
                             NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(buffer));
}
#endif
