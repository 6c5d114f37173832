// clBuildProgram does not call its callback when the source has an error.
//
// Report: https://github.com/ROCm/clr/commit/8b4eb43a4aab9699537e68136df523d8dfb785e0
// Report: https://github.com/jrprice/Oclgrind/commit/31ab556415723d16633fbeb11f3b700f5076e2c2
// Driver: AMD ROCm, until September 2020
// Driver: Oclgrind 19.10
// Seen: calls = 0
//
// The callback is called when the build ends, successfully or not (OpenCL API, "Building Program
// Executables"). With a callback, the call itself need not report the failure.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: calls = 1

#ifdef CLRUN_HOST
static atomic_int calls;

static void CL_CALLBACK count(cl_program program, void *data) { calls++; }

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const char *source = "kernel void store(global int *out) { *out = undeclared; }";
  cl_program broken = NEW(clCreateProgramWithSource, context, 1, &source, NULL);
  clBuildProgram(broken, 1, &device, "", count, NULL);
  AWAIT(calls > 0);
  printf("calls = %d\n", calls);
  OK(clReleaseProgram(broken));
}
#endif
