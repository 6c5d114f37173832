// A launch uses an argument that was set after the launch was enqueued.
//
// Report: found by this project
// Driver: Clover 22.3 on llvmpipe
// Seen: out[0] = 2
//
// An enqueue call uses the values that are set at the time of the call (OpenCL API, "Setting Kernel
// Arguments"). A user event holds the launch back while the argument changes.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: out[0] = 1

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  OK(clSetKernelArg(kernel, 1, sizeof(cl_int), &(cl_int){1}));
  cl_event gate = NEW(clCreateUserEvent, context);
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 1, &gate, NULL));
  OK(clSetKernelArg(kernel, 1, sizeof(cl_int), &(cl_int){2}));
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL));
  PRINT(out, 1);
  OK(clReleaseEvent(gate));
  OK(clReleaseKernel(kernel));
  OK(clReleaseMemObject(buffer));
}
#else
kernel void store(global int *out, int value) { *out = value; }
#endif
