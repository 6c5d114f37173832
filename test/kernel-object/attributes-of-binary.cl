// CL_KERNEL_ATTRIBUTES is not empty for a kernel that is loaded from a binary.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/2a0b58434d85
// Driver: Rusticl 22.3 on llvmpipe
// Seen: attributes: "reqd_work_group_size(1,1,1),work_group_size_hint(1,1,1)"
//
// It is empty unless the program was created with clCreateProgramWithSource (OpenCL API, "Kernel
// Object Queries").
//
// REQUIRES: opencl-3.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: attributes: ""

#ifdef CLRUN_HOST
static cl_program reload(cl_context context, cl_device_id device, cl_program program) {
  size_t size;
  OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
  unsigned char *binary = malloc(size);
  OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
  cl_program loaded = NEW(clCreateProgramWithBinary, context, 1, &device, &size,
                          (const unsigned char **)&binary, NULL);
  free(binary);
  return loaded;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_program loaded = reload(context, device, program);
  OK(clBuildProgram(loaded, 1, &device, NULL, NULL, NULL));
  cl_kernel kernel = NEW(clCreateKernel, loaded, "store");
  char text[1024] = "";
  OK(clGetKernelInfo(kernel, CL_KERNEL_ATTRIBUTES, sizeof text, text, NULL));
  printf("attributes: \"%s\"\n", text);
  OK(clReleaseKernel(kernel));
  OK(clReleaseProgram(loaded));
}
#else
kernel __attribute__((reqd_work_group_size(1, 1, 1))) void store(global int *out) { *out = 7; }
#endif
