// Asking for the build log after an invalid build option aborts the process.
//
// Report: https://github.com/pocl/pocl/issues/212
// Driver: PoCL, until October 2015
// Seen: crash
//
// The log of a valid program can be read whatever became of its last build (OpenCL API, "Program
// Object Queries"). The driver looked for it in a cache directory that the build never named.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: log: CL_SUCCESS

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const char *source = "kernel void store(global int *out) { *out = 7; }";
  cl_program refused = NEW(clCreateProgramWithSource, context, 1, &source, NULL);
  clBuildProgram(refused, 1, &device, "-no-such-option", NULL, NULL);
  static char log[1 << 16];
  cl_int status =
      clGetProgramBuildInfo(refused, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
  printf("log: %s\n", status_name(status));
  OK(clReleaseProgram(refused));
}
#endif
