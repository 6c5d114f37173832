// Building a program with a syntax error for the second time crashes.
//
// Report: https://github.com/pocl/pocl/issues/577
// Driver: PoCL 0.13
// Seen: crash
//
// A program can be built again, and its status is that of the last build (OpenCL API, "Program
// Object Queries"). CL_BUILD_ERROR is -2. The report reads the log between the builds.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: status[0] = -2
// CHECK: status[1] = -2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const char *source = "kernel void store(global int *out) { *out = ; ? }";
  cl_program broken = NEW(clCreateProgramWithSource, context, 1, &source, NULL);
  cl_build_status status[2];
  for (int i = 0; i < 2; i++) {
    clBuildProgram(broken, 0, NULL, "", NULL, NULL);
    size_t size;
    OK(clGetProgramBuildInfo(broken, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size));
    char *log = malloc(size);
    OK(clGetProgramBuildInfo(broken, device, CL_PROGRAM_BUILD_LOG, size, log, NULL));
    free(log);
    OK(clGetProgramBuildInfo(broken, device, CL_PROGRAM_BUILD_STATUS, sizeof status[i], &status[i],
                             NULL));
  }
  PRINT(status, 2);
  OK(clReleaseProgram(broken));
}
#endif
