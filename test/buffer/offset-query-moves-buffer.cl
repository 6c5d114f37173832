// Asking for CL_MEM_OFFSET moves a small buffer onto the contents of another.
//
// Report: https://github.com/intel/compute-runtime/commit/7a09c51f3de83085dff3794a22f1ceb5619cbba8
// Driver: Intel compute-runtime until January 2024, on GPUs that pool small buffers
// Seen: unknown
//
// The query overwrote the buffer's own offset in the pool with its answer. A query changes nothing,
// and this one gives 0 for a buffer that is no sub-buffer (OpenCL API, "Memory Object Queries").
// The symptom is inferred from the fix.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: offset = 0
// CHECK: got[0] = 3
// CHECK: got[1] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int others[] = {1, 2}, values[] = {3, 4}, got[2] = {0};
  cl_mem before = BUFFER_FROM(context, others);
  cl_mem buffer = BUFFER_FROM(context, values);
  size_t offset = 99;
  OK(clGetMemObjectInfo(buffer, CL_MEM_OFFSET, sizeof offset, &offset, NULL));
  printf("offset = %zu\n", offset);
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 2);
  OK(clReleaseMemObject(buffer));
  OK(clReleaseMemObject(before));
}
#endif
