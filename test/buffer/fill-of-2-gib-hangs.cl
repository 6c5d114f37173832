// clEnqueueFillBuffer of 2 GiB hangs, or makes a later call fail.
//
// Report: https://github.com/inducer/pyopencl/issues/395
// Driver: NVIDIA, Pascal and Volta GPUs, 2020
// Seen: timeout
// Seen: api error: -9999
// Unproven: a CPU needs seconds and 2 GiB for it. Run by hand, PoCL 7.1 and Intel 2026.2 pass.
//
// One fill zeroes 2^31 bytes; its size is a size_t (OpenCL API, "Filling Buffer Objects"). Pascal
// hangs, and Volta fails in a later call. Both ends of the buffer are set beforehand.
//
// REQUIRES: opencl-1.2, address-64, gpu
// RUN: %clrun %s --host | FileCheck %s
// CHECK: ends[0] = 0
// CHECK: ends[1] = 0

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  const size_t size = (size_t)1 << 31, offsets[] = {0, size - 1};
  cl_ulong limit = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof limit, &limit, NULL));
  NEED(limit >= size, "buffers of 2 GiB");
  cl_char zero = 0, ends[] = {1, 1};
  cl_mem buffer = NEW(clCreateBuffer, context, CL_MEM_READ_WRITE, size, NULL);
  for (int i = 0; i < 2; i++)
    OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, offsets[i], 1, &ends[i], 0, NULL, NULL));
  OK(clEnqueueFillBuffer(queue, buffer, &zero, sizeof zero, 0, size, 0, NULL, NULL));
  OK(clFinish(queue));
  for (int i = 0; i < 2; i++)
    OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, offsets[i], 1, &ends[i], 0, NULL, NULL));
  PRINT(ends, 2);
  OK(clReleaseMemObject(buffer));
}
#endif
