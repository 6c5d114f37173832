// CL_PROGRAM_BUILD_OPTIONS gives the driver's own options in place of the caller's.
//
// Report: found by this project
// Driver: PoCL 3.1, 5.0, 6.0, 7.1
// Seen: options: -fdenormal-fp-math=positive-zero -DVALUE=7
//
// The query returns the options that were passed to the last build (OpenCL API, "Program Object
// Queries").
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: options: -cl-denorms-are-zero -DVALUE=7

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const char *source = "kernel void store(global int *out) { *out = VALUE; }";
  cl_program built = NEW(clCreateProgramWithSource, context, 1, &source, NULL);
  OK(clBuildProgram(built, 1, &device, "-cl-denorms-are-zero -DVALUE=7", NULL, NULL));
  char options[1024];
  OK(clGetProgramBuildInfo(built, device, CL_PROGRAM_BUILD_OPTIONS, sizeof options, options, NULL));
  printf("options: %s\n", options);
  OK(clReleaseProgram(built));
}
#endif
