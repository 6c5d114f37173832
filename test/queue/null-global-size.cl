// A launch with a null global size is refused.
//
// Report: https://github.com/kpet/clvk/commit/03f7779b78e223a47ea644519322ec52fc3fb6d6
// Report: https://github.com/uxlfoundation/oneapi-construction-kit/commit/d8d07ef81ad6
// Driver: clvk, until April 2025
// Driver: oneAPI Construction Kit, until May 2025
// Seen: api error: CL_INVALID_GLOBAL_WORK_SIZE
//
// Since OpenCL 2.1 it succeeds, runs no work-item and completes its event (OpenCL API, "Executing
// Kernels").
//
// REQUIRES: opencl-2.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: out[0] = 0

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  cl_event launch;
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, NULL, NULL, 0, NULL, &launch));
  OK(clWaitForEvents(1, &launch));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL));
  PRINT(out, 1);
  OK(clReleaseEvent(launch));
  OK(clReleaseKernel(kernel));
  OK(clReleaseMemObject(buffer));
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
