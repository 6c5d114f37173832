// CL_DEVICE_VERSION has no space after the version number.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/b51eb98cf655
// Driver: Rusticl, until November 2022
// Seen: unknown
//
// Its format is "OpenCL", a space, the version, a space and the vendor's text (OpenCL API,
// "Querying Devices"). Programs that parse it look for the second space, whose code is 32.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: character after the number = 32

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  char version[1024] = "";
  OK(clGetDeviceInfo(device, CL_DEVICE_VERSION, sizeof version, version, NULL));
  const char *number = version + strlen("OpenCL ");
  printf("character after the number = %d\n", number[strspn(number, "0123456789.")]);
}
#endif
