// Asking for a program's binaries with room for more devices than it has crashes.
//
// Report: found by this project
// Driver: Rusticl 22.3 on llvmpipe
// Seen: crash: SIGABRT
//
// The size that is passed must be at least that of the result, and may be more (OpenCL API,
// "Program Object Queries").
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: bytes of the result, in pointers = 1

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  size_t size, written;
  OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
  unsigned char *binaries[4] = {malloc(size)};
  OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binaries, binaries, &written));
  printf("bytes of the result, in pointers = %zu\n", written / sizeof binaries[0]);
  free(binaries[0]);
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
