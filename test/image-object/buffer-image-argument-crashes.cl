// A launch with a 1D buffer image as an argument crashes.
//
// Report: found by this project
// Driver: PoCL 3.1 to 6.0
// Seen: crash
// Fixed: PoCL 7.1
//
// The image and its buffer share one store, so the buffer shows what the kernel writes (OpenCL API,
// "Image Descriptor").
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 0
// CHECK: got[1] = 0
// CHECK: got[2] = 0
// CHECK: got[3] = 0
// CHECK: got[4] = 1
// CHECK: got[5] = 2
// CHECK: got[6] = 3
// CHECK: got[7] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uchar got[8] = {0};
  cl_mem buffer = BUFFER_FROM(context, got);
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 2, .buffer = buffer};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_READ_WRITE, &format, &shape, NULL);
  cl_kernel paint = NEW(clCreateKernel, program, "paint");
  OK(clSetKernelArg(paint, 0, sizeof image, &image));
  OK(clEnqueueNDRangeKernel(queue, paint, 1, NULL, (size_t[]){1}, NULL, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 8);
  OK(clReleaseKernel(paint));
  OK(clReleaseMemObject(image));
  OK(clReleaseMemObject(buffer));
}
#else
kernel void paint(write_only image1d_buffer_t image) {
  write_imageui(image, 1, (uint4)(1, 2, 3, 4));
}
#endif
