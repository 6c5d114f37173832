// A buffer that is set as an argument is not freed for as long as the kernel lives.
//
// Report: https://github.com/kpet/clvk/issues/157
// Driver: Rusticl 22.3 on llvmpipe
// Driver: clvk, until March 2020
// Seen: calls = 0
//
// A kernel must hold no reference to its arguments (OpenCL API, "Setting Kernel Arguments"), so
// releasing the buffer deletes it and calls its destructor callback.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: calls = 1

#ifdef CLRUN_HOST
static atomic_int calls;

static void CL_CALLBACK count(cl_mem buffer, void *data) { calls++; }

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  OK(clSetMemObjectDestructorCallback(buffer, count, NULL));
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  OK(clReleaseMemObject(buffer));
  AWAIT(calls > 0);
  printf("calls = %d\n", calls);
  OK(clReleaseKernel(kernel));
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
