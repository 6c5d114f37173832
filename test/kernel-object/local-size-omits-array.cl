// CL_KERNEL_LOCAL_MEM_SIZE leaves out a local array that the kernel declares.
//
// Report: https://github.com/pocl/pocl/commit/4ab5140cbafd1665d6109ebe7b5fdc64f5d37d60
// Driver: PoCL 5.0, 6.0
// Driver: Clover 22.3 on llvmpipe
// Seen: bytes, counted up to 1024 = 0
//
// It includes the kernel's local variables, and may include more (OpenCL API, "Kernel Object
// Queries"). The indices come from a buffer, so the compiler cannot shrink the array.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: bytes, counted up to 1024 = 1024

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_kernel kernel = NEW(clCreateKernel, program, "permute");
  cl_ulong size;
  OK(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof size, &size, NULL));
  printf("bytes, counted up to 1024 = %d\n", size < 1024 ? (int)size : 1024);
  OK(clReleaseKernel(kernel));
}
#else
kernel void permute(global int *data, global const uchar *to, global const uchar *from) {
  local int shared[256];
  size_t id = get_local_id(0);
  shared[to[id]] = data[id];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[id] = shared[from[id]];
}
#endif
