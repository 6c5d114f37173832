// clGetKernelWorkGroupInfo gives the size of a result as zero when only the size is asked for.
//
// Report: https://github.com/KhronosGroup/OpenCL-CLHPP/issues/23
// Report: https://github.com/CNugteren/CLTune/issues/43
// Driver: Intel CPU runtime 16.1.1
// Seen: compile size, in size_t = 0
//
// param_value_size_ret is the size of the data that is queried (OpenCL API, "Kernel Object
// Queries"). Older versions said "copied", so the test asks for OpenCL 3.0. Bindings that size
// their result by it read nothing.
//
// REQUIRES: opencl-3.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: compile size, in size_t = 3
// CHECK: local memory, in bytes = 8

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  size_t size;
  OK(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, 0, NULL, &size));
  printf("compile size, in size_t = %zu\n", size / sizeof(size_t));
  OK(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, 0, NULL, &size));
  printf("local memory, in bytes = %zu\n", size);
  OK(clReleaseKernel(kernel));
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
