// A cloned kernel gets a stale buffer for an argument that was set to null.
//
// Report: found by this project
// Driver: PoCL 3.1, 5.0, 6.0, 7.1
// Seen: out[0] = 3
//
// A clone has the latest value of each argument (OpenCL API, "Copying Kernel Objects"), and a null
// arg_value sets a global pointer to null ("Setting Kernel Arguments").
//
// REQUIRES: opencl-2.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: out[0] = 7

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0}, stale[1] = {3};
  cl_mem buffer = BUFFER_FROM(context, out), other = BUFFER_FROM(context, stale);
  cl_kernel kernel = NEW(clCreateKernel, program, "load");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  OK(clSetKernelArg(kernel, 1, sizeof other, &other));
  OK(clSetKernelArg(kernel, 1, sizeof other, NULL));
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
kernel void load(global int *out, global const int *optional) { *out = optional ? *optional : 7; }
#endif
