// Commands never run when their queue is released without a flush.
//
// Report: https://github.com/kpet/clvk/commit/bcb910af5ac0b36abb6d6d57010052ebbf2e3c04
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/ed3f7eadad15
// Report: https://github.com/uxlfoundation/oneapi-construction-kit/commit/fa156e10bd14
// Driver: clvk, until August 2020
// Driver: Clover, until August 2014
// Driver: oneAPI Construction Kit, until April 2023
// Seen: unknown
//
// clReleaseCommandQueue flushes the queue, which lives until its commands have finished (OpenCL
// API, "Command-Queues"). The test polls, since clWaitForEvents would flush too. CL_COMPLETE prints
// as CL_SUCCESS.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: launch: CL_SUCCESS
// CHECK: out[0] = 7

#ifdef CLRUN_HOST
static cl_int status_of(cl_event event) {
  cl_int status;
  OK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  return status;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_command_queue brief = NEW(clCreateCommandQueue, context, device, 0);
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  // A first launch, so that the one that is polled has nothing left to compile.
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
  OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL));
  OK(clFinish(queue));
  cl_event launch;
  OK(clEnqueueNDRangeKernel(brief, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, &launch));
  OK(clReleaseCommandQueue(brief));
  AWAIT(status_of(launch) <= CL_COMPLETE);
  printf("launch: %s\n", status_name(status_of(launch)));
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
