// Rectangle reads and writes go wrong if the host address is not a multiple of 4.
//
// Report: https://github.com/intel/compute-runtime/commit/3381dc258b8c6bc8be4b61a639d684c3b0a407c3
// Driver: Intel compute-runtime until January 2019
// Seen: unknown
//
// The data are bytes, which need no alignment (OpenCL API, "Alignment of Application Data Types").
// The symptom is inferred from the fix.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 0
// CHECK: got[1] = 0
// CHECK: got[2] = 0
// CHECK: got[3] = 11
// CHECK: got[4] = 12
// CHECK: got[5] = 13
// CHECK: got[6] = 14
// CHECK: got[7] = 0

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  _Alignas(4) cl_uchar bytes[] = {10, 11, 12, 13, 14}, got[8] = {0};
  cl_mem buffer = BUFFER_FROM(context, got);
  const size_t zero[] = {0, 0, 0}, region[] = {2, 2, 1};
  OK(clEnqueueWriteBufferRect(queue, buffer, CL_TRUE, zero, zero, region, 4, 0, 2, 0, bytes + 1, 0,
                              NULL, NULL));
  OK(clEnqueueReadBufferRect(queue, buffer, CL_TRUE, zero, zero, region, 4, 0, 2, 0, got + 3, 0,
                             NULL, NULL));
  PRINT(got, 8);
  OK(clReleaseMemObject(buffer));
}
#endif
