// CL_KERNEL_LOCAL_MEM_SIZE leaves out the memory that is given to a local argument.
//
// Report: https://github.com/pocl/pocl/commit/4ab5140cbafd1665d6109ebe7b5fdc64f5d37d60
// Report: https://github.com/intel/compute-runtime/commit/b1a50104a849
// Driver: PoCL 5.0, 6.0
// Driver: Rusticl 22.3 on llvmpipe
// Driver: the compute-runtime of Intel's GPUs, until July 2024
// Seen: bytes, counted up to 1024 = 0
//
// It includes the sizes that are set for local pointers, and may include more (OpenCL API, "Kernel
// Object Queries").
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: bytes, counted up to 1024 = 1024

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_kernel kernel = NEW(clCreateKernel, program, "reverse");
  OK(clSetKernelArg(kernel, 1, 1024, NULL));
  cl_ulong size;
  OK(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof size, &size, NULL));
  printf("bytes, counted up to 1024 = %d\n", size < 1024 ? (int)size : 1024);
  OK(clReleaseKernel(kernel));
}
#else
kernel void reverse(global int *data, local int *shared) {
  size_t id = get_local_id(0);
  shared[id] = data[id];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[id] = shared[get_local_size(0) - 1 - id];
}
#endif
