// A program cannot be built again after one of its kernels has been cloned.
//
// Report: found by this project
// Driver: Rusticl 22.3 on llvmpipe
// Seen: build: CL_INVALID_OPERATION
//
// Only kernels that are still attached forbid a build (OpenCL API, "Building Program Executables").
// The driver counts the clone's release but not its creation.
//
// REQUIRES: opencl-2.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: build: CL_SUCCESS

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_kernel kernel = NEW(clCreateKernel, program, "store");
  cl_kernel clone = NEW(clCloneKernel, kernel);
  OK(clReleaseKernel(clone));
  OK(clReleaseKernel(kernel));
  printf("build: %s\n", status_name(clBuildProgram(program, 1, &device, "", NULL, NULL)));
}
#else
kernel void store(global int *out) { *out = 7; }
#endif
