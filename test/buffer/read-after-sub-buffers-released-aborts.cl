// Reading a buffer aborts after a kernel has used two sub-buffers of it that are now released.
//
// Report: https://github.com/pocl/pocl/issues/1962
// Driver: PoCL, development version of June 2025
// Seen: crash
// Fixed: PoCL 7.1
//
// Each sub-buffer ends one byte short of the alignment, which leaves gaps in the parent. What a
// kernel writes to a sub-buffer is in the parent's store (OpenCL API, "Creating Buffer Objects").
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 3
// CHECK: got[1] = 3
// CHECK: got[2] = 1
// CHECK: got[3] = 2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint bits = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
  const size_t align = bits / 8;
  cl_uchar *bytes = memset(malloc(2 * align), 1, align);
  memset(bytes + align, 2, align);
  cl_mem parent = NEW(clCreateBuffer, context, CL_MEM_COPY_HOST_PTR, 2 * align, bytes);
  const size_t size = align - 1;
  cl_mem low =
      NEW(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, size});
  cl_mem high = NEW(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION,
                    &(cl_buffer_region){align, size});
  cl_kernel add = NEW(clCreateKernel, program, "add");
  OK(clSetKernelArg(add, 0, sizeof low, &low));
  OK(clSetKernelArg(add, 1, sizeof high, &high));
  OK(clEnqueueNDRangeKernel(queue, add, 1, NULL, &size, NULL, 0, NULL, NULL));
  OK(clFinish(queue));
  OK(clReleaseMemObject(low));
  OK(clReleaseMemObject(high));
  OK(clEnqueueReadBuffer(queue, parent, CL_TRUE, 0, 2 * align, bytes, 0, NULL, NULL));
  const cl_uchar got[] = {bytes[0], bytes[size - 1], bytes[size], bytes[align]};
  PRINT(got, 4);
  OK(clReleaseKernel(add));
  OK(clReleaseMemObject(parent));
  free(bytes);
}
#else
kernel void add(global uchar *sums, global const uchar *terms) {
  sums[get_global_id(0)] += terms[get_global_id(0)];
}
#endif
