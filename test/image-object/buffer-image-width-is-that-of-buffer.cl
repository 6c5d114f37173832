// get_image_width() of a 1D buffer image gives the length of the buffer under it.
//
// Report: https://github.com/kpet/clvk/commit/a300662551a718be34d948dc0f12cf35cb741d7d
// Report: Mesa 24.3.4 release notes, 2025
// Driver: Mesa 22.3 Rusticl
// Driver: clvk until October 2024
// Seen: width[0] = 16
//
// The buffer may be longer than the image (OpenCL API, "Image Descriptor"). This one has room for
// 16 pixels, and the image is 3 wide. Mesa lists its fix as "fix image_size of 1D buffer images".
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: width[0] = 3

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int pixels[16] = {0}, width[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, pixels), out = BUFFER_FROM(context, width);
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 3, .buffer = buffer};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_READ_WRITE, &format, &shape, NULL);
  cl_kernel measure = NEW(clCreateKernel, program, "measure");
  OK(clSetKernelArg(measure, 0, sizeof image, &image));
  OK(clSetKernelArg(measure, 1, sizeof out, &out));
  OK(clEnqueueNDRangeKernel(queue, measure, 1, NULL, (size_t[]){1}, NULL, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, sizeof width, width, 0, NULL, NULL));
  PRINT(width, 1);
  OK(clReleaseKernel(measure));
  OK(clReleaseMemObject(image));
  OK(clReleaseMemObject(buffer));
  OK(clReleaseMemObject(out));
}
#else
kernel void measure(read_only image1d_buffer_t image, global int *out) {
  *out = get_image_width(image);
}
#endif
