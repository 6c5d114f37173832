// The event of a finished launch keeps its kernel alive, so the program cannot be built again.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/60cfe15d799f
// Driver: Rusticl 22.3 on llvmpipe
// Seen: build: CL_INVALID_OPERATION
//
// A kernel is deleted once it is released and no enqueued command needs it (OpenCL API, "Creating
// Kernel Objects"). The test tries again for a while, in case the driver cleans up in the
// background.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: build: CL_SUCCESS

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  cl_event launch;
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, &launch));
  OK(clFinish(queue));
  OK(clReleaseKernel(kernel));
  cl_int status;
  AWAIT((status = clBuildProgram(program, 1, &device, "", NULL, NULL)) != CL_INVALID_OPERATION);
  printf("build: %s\n", status_name(status));
  OK(clReleaseEvent(launch));
  OK(clReleaseMemObject(buffer));
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
