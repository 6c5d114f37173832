// A local argument loses its size when another argument is set after the first launch.
//
// Report: https://github.com/kpet/clvk/commit/e2c06bf64c1c0fe9c4fed1e54850b2969fc6edcd
// Driver: clvk, until January 2022
// Seen: unknown
//
// An argument keeps its value until it is set again (OpenCL API, "Setting Kernel Arguments"). The
// kernel fills 64 local ints with multiples of the last argument, and sums them: 2016 times it.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: out[0] = 2016
// CHECK: out[0] = 4032

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_kernel kernel = NEW(clCreateKernel, program, "sum");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  OK(clSetKernelArg(kernel, 1, 64 * sizeof(cl_int), NULL));
  OK(clSetKernelArg(kernel, 2, sizeof(cl_int), &(cl_int){64}));
  for (cl_int step = 1; step <= 2; step++) {
    OK(clSetKernelArg(kernel, 3, sizeof step, &step));
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL));
    PRINT(out, 1);
  }
  OK(clReleaseKernel(kernel));
  OK(clReleaseMemObject(buffer));
}
#else
kernel void sum(global int *out, local int *shared, int count, int step) {
  for (int i = 0; i < count; i++)
    shared[i] = i * step;
  barrier(CLK_LOCAL_MEM_FENCE);
  int total = 0;
  for (int i = 0; i < count; i++)
    total += shared[i];
  *out = total;
}
#endif
