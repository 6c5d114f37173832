// A binary that is not the driver's own aborts the process instead of being refused.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/81bb379c94b4
// Driver: Rusticl 22.3 on llvmpipe
// Driver: Clover 22.3 on llvmpipe
// Seen: crash: SIGABRT
//
// An invalid binary gives CL_INVALID_BINARY (OpenCL API, "Creating Program Objects"). Programs with
// a cache of binaries rely on that. A driver may also put the refusal off until the build.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: load and build: refused

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const unsigned char text[64] = "This is not the binary of any OpenCL driver.", *binary = text;
  cl_int status;
  cl_program loaded = clCreateProgramWithBinary(context, 1, &device, &(size_t){sizeof text},
                                                &binary, NULL, &status);
  if (status == CL_SUCCESS)
    status = clBuildProgram(loaded, 1, &device, "", NULL, NULL);
  bool refused = status == CL_INVALID_BINARY || status == CL_BUILD_PROGRAM_FAILURE;
  printf("load and build: %s\n", refused ? "refused" : status_name(status));
  if (loaded != NULL)
    OK(clReleaseProgram(loaded));
}
#endif
