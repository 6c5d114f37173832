// A cloned kernel takes its buffer from the caller's variable, which has changed since it was set.
//
// Report: https://github.com/intel/compute-runtime/commit/e3260de8caa9
// Driver: Intel's compute-runtime (GPU), until October 2023
// Seen: unknown
//
// clSetKernelArg copies the value, so the variable may be reused, and a clone has the arguments of
// its source (OpenCL API, "Setting Kernel Arguments" and "Copying Kernel Objects").
//
// REQUIRES: opencl-2.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: out[0] = 7

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_mem other = BUFFER_FROM(context, out), variable = buffer;
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  OK(clSetKernelArg(kernel, 0, sizeof variable, &variable));
  variable = other;
  cl_kernel clone = NEW(clCloneKernel, kernel);
  OK(clEnqueueNDRangeKernel(queue, clone, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL));
  PRINT(out, 1);
  OK(clReleaseKernel(clone));
  OK(clReleaseKernel(kernel));
  OK(clReleaseMemObject(other));
  OK(clReleaseMemObject(buffer));
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
