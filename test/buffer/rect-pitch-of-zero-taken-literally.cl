// A rectangle read with pitches of zero puts every row in the same place.
//
// Report: https://github.com/kpet/clvk/commit/e0630327e3fda63dd5274376e95a9a48a3c9e3e6
// Report: https://github.com/Xilinx/XRT/pull/1541
// Driver: clvk until February 2025
// Driver: Xilinx XRT until June 2019
// Seen: unknown
//
// A row pitch of 0 stands for the region's width, and a slice pitch of 0 for its height times the
// row pitch (OpenCL API, "Reading, Writing and Copying Buffer Objects"). The symptom is inferred
// from the fix.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 2
// CHECK: got[2] = 3
// CHECK: got[3] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int values[] = {1, 2, 3, 4}, got[4] = {0};
  cl_mem buffer = BUFFER_FROM(context, values);
  const size_t zero[] = {0, 0, 0}, region[] = {4, 2, 2};
  OK(clEnqueueReadBufferRect(queue, buffer, CL_TRUE, zero, zero, region, 0, 0, 0, 0, got, 0, NULL,
                             NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(buffer));
}
#endif
