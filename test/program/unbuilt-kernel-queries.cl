// A program that is not yet built answers questions about its kernels.
//
// Report: https://github.com/kpet/clvk/commit/7bdb90663f0875ea18dbac4c14629618452104e9
// Driver: Rusticl 22.3 on llvmpipe
// Driver: clvk, until March 2025
// Seen: count: CL_SUCCESS
//
// Without an executable, both queries give CL_INVALID_PROGRAM_EXECUTABLE (OpenCL API, "Program
// Object Queries").
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: count: CL_INVALID_PROGRAM_EXECUTABLE
// CHECK: names: CL_INVALID_PROGRAM_EXECUTABLE

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const char *source = "kernel void store(global int *out) { *out = 7; }";
  cl_program unbuilt = NEW(clCreateProgramWithSource, context, 1, &source, NULL);
  size_t count;
  cl_int status = clGetProgramInfo(unbuilt, CL_PROGRAM_NUM_KERNELS, sizeof count, &count, NULL);
  printf("count: %s\n", status_name(status));
  char names[64];
  status = clGetProgramInfo(unbuilt, CL_PROGRAM_KERNEL_NAMES, sizeof names, names, NULL);
  printf("names: %s\n", status_name(status));
  OK(clReleaseProgram(unbuilt));
}
#endif
