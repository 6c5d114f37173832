// clEnqueueFillBuffer with a pattern of 16 bytes or more starts too early.
//
// Report: https://github.com/pocl/pocl/commit/1a0582d10157dd951da2457653cf139924458dd7
// Driver: PoCL until April 2017
// Seen: unknown
//
// The offset was counted in patterns and then applied to a pointer to 8-byte words. It is in bytes
// (OpenCL API, "Filling Buffer Objects"). The symptom is inferred from the fix.
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0..7] = 0
// CHECK: got[8..11] = 7
// CHECK: got[12..15] = 0

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int got[16] = {0};
  const cl_int4 pattern = {{7, 7, 7, 7}};
  cl_mem buffer = BUFFER_FROM(context, got);
  OK(clEnqueueFillBuffer(queue, buffer, &pattern, sizeof pattern, 32, 16, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT_COLLAPSED(got, 16);
  OK(clReleaseMemObject(buffer));
}
#endif
