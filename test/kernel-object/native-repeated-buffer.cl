// A native kernel that is given one buffer twice gets a pointer to it only once.
//
// Report: found by this project
// Driver: PoCL 3.1, 5.0, 6.0, 7.1
// Seen: got[1] = -1
//
// Every listed handle in the arguments is replaced by a pointer to that buffer's memory (OpenCL
// API, "Executing Kernels").
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 7
// CHECK: got[1] = 7

#ifdef CLRUN_HOST
static cl_int got[2];

static void CL_CALLBACK load(void *arguments) {
  cl_int **pointers = arguments;
  // A pointer that differs from the other may be wild, so it is not followed.
  got[0] = *pointers[0];
  got[1] = pointers[1] == pointers[0] ? *pointers[1] : -1;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_exec_capabilities can;
  OK(clGetDeviceInfo(device, CL_DEVICE_EXECUTION_CAPABILITIES, sizeof can, &can, NULL));
  NEED(can & CL_EXEC_NATIVE_KERNEL, "native kernels");
  cl_int stored[1] = {7};
  cl_mem buffer = BUFFER_FROM(context, stored);
  cl_mem list[2] = {buffer, buffer}, arguments[2] = {buffer, buffer};
  const void *places[2] = {&arguments[0], &arguments[1]};
  OK(clEnqueueNativeKernel(queue, load, arguments, sizeof arguments, 2, list, places, 0, NULL,
                           NULL));
  OK(clFinish(queue));
  PRINT(got, 2);
  OK(clReleaseMemObject(buffer));
}
#endif
