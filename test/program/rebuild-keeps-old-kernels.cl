// After a second build, a program still lists the kernels of the first.
//
// Report: found by this project
// Driver: Rusticl 22.3 on llvmpipe
// Seen: kernels = 2: first;second
//
// The queries give the kernels that clCreateKernel can make from the program (OpenCL API, "Program
// Object Queries"). A macro names the only one.
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: kernels = 1: second

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const char *source = "kernel void NAME(global int *out) { *out = 7; }";
  cl_program twice = NEW(clCreateProgramWithSource, context, 1, &source, NULL);
  OK(clBuildProgram(twice, 1, &device, "-DNAME=first", NULL, NULL));
  OK(clBuildProgram(twice, 1, &device, "-DNAME=second", NULL, NULL));
  size_t count;
  char names[64];
  OK(clGetProgramInfo(twice, CL_PROGRAM_NUM_KERNELS, sizeof count, &count, NULL));
  OK(clGetProgramInfo(twice, CL_PROGRAM_KERNEL_NAMES, sizeof names, names, NULL));
  printf("kernels = %zu: %s\n", count, names);
  OK(clReleaseProgram(twice));
}
#endif
