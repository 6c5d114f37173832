// Profiling times do not advance between two commands that run 100 ms apart.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/69101c72f373
// Driver: Rusticl 22.3 on llvmpipe
// Seen: gap in ms, counted up to 50 = 0
//
// The times come from a nanosecond counter that must track time in every power state (OpenCL API,
// "Profiling Operations on Memory Objects and Kernels"). A slow machine only widens the gap.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: gap in ms, counted up to 50 = 50

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_command_queue timed = NEW(clCreateCommandQueue, context, device, CL_QUEUE_PROFILING_ENABLE);
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_event first, second;
  OK(clEnqueueReadBuffer(timed, buffer, CL_FALSE, 0, sizeof out, out, 0, NULL, &first));
  OK(clFinish(timed));
  sleep_ms(100);
  OK(clEnqueueReadBuffer(timed, buffer, CL_FALSE, 0, sizeof out, out, 0, NULL, &second));
  OK(clFinish(timed));
  cl_ulong end, start;
  OK(clGetEventProfilingInfo(first, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL));
  OK(clGetEventProfilingInfo(second, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL));
  printf("gap in ms, counted up to 50 = %d\n", (int)fmin(((double)start - end) / 1e6, 50));
  OK(clReleaseEvent(first));
  OK(clReleaseEvent(second));
  OK(clReleaseMemObject(buffer));
  OK(clReleaseCommandQueue(timed));
}
#endif
