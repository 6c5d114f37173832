// Asking for the binaries of a program that has none for the device crashes.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/a4f77ce2d417
// Driver: Rusticl 22.3 on llvmpipe
// Seen: crash: SIGABRT
//
// A binary is copied only if there is one (OpenCL API, "Program Object Queries"). The call's status
// is left to unbuilt-log-and-size.cl.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: binary[0..4095] = 9

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const char *source = "kernel void store(global int *out) { *out = 7; }";
  cl_program unbuilt = NEW(clCreateProgramWithSource, context, 1, &source, NULL);
  unsigned char binary[4096], *binaries[1] = {binary};
  memset(binary, 9, sizeof binary);
  clGetProgramInfo(unbuilt, CL_PROGRAM_BINARIES, sizeof binaries, binaries, NULL);
  PRINT_COLLAPSED(binary, sizeof binary);
  OK(clReleaseProgram(unbuilt));
}
#endif
