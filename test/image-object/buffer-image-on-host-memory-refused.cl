// A 1D buffer image cannot be made from a CL_MEM_USE_HOST_PTR buffer.
//
// Report: Mesa 24.1.7 release notes, 2024
// Driver: Mesa 22.3 Rusticl
// Seen: api error: CL_INVALID_OPERATION
//
// Rusticl applies the alignment rule of 2D images made from buffers, which it does not support. A
// 1D buffer image may lie on any buffer that is long enough (OpenCL API, "Image Descriptor"). Mesa
// lists the fix as "do not check against image base alignment for 1Dbuffer images".
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  static _Alignas(4096) cl_uint memory[] = {1, 2};
  cl_uint got[2] = {0};
  cl_mem buffer =
      NEW(clCreateBuffer, context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, sizeof memory, memory);
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 2, .buffer = buffer};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_READ_WRITE, &format, &shape, NULL);
  OK(clEnqueueReadImage(queue, image, CL_TRUE, (size_t[]){0, 0, 0}, (size_t[]){2, 1, 1}, 0, 0, got,
                        0, NULL, NULL));
  PRINT(got, 2);
  OK(clReleaseMemObject(image));
  OK(clReleaseMemObject(buffer));
}
#endif
