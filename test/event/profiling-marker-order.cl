// The profiling times of a marker are not in order.
//
// Report: found by this project
// Driver: Intel CPU runtime 2022.0
// Seen: queued <= submit > start <= end
// Fixed: 2023.2
//
// The four times are those at which a command is queued, is submitted, starts and ends, which
// happen in that order (OpenCL API, "Profiling Operations on Memory Objects and Kernels").
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: queued <= submit <= start <= end

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_command_queue timed = NEW(clCreateCommandQueue, context, device, CL_QUEUE_PROFILING_ENABLE);
  cl_event marker;
  OK(clEnqueueMarkerWithWaitList(timed, 0, NULL, &marker));
  OK(clFinish(timed));
  cl_ulong t[4];
  for (int i = 0; i < 4; i++)
    OK(clGetEventProfilingInfo(marker, CL_PROFILING_COMMAND_QUEUED + i, sizeof t[i], &t[i], NULL));
  printf("queued %s submit %s start %s end\n", t[0] <= t[1] ? "<=" : ">", t[1] <= t[2] ? "<=" : ">",
         t[2] <= t[3] ? "<=" : ">");
  OK(clReleaseEvent(marker));
  OK(clReleaseCommandQueue(timed));
}
#endif
