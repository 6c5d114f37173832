// clEnqueueCopyImageToBuffer from a 1D buffer image crashes.
//
// Report: https://github.com/pocl/pocl/commit/39d3bf2c3772292c22435a01ecc60a5243ef4bd4
// Driver: PoCL 3.1 and 5.0
// Seen: crash
// Fixed: PoCL 6.0
//
// PoCL hands the work to a buffer copy and then enqueues a null command as well. The origin and the
// region count pixels, and the buffer's offset counts bytes (OpenCL API, "Copying Between Image and
// Buffer Objects"). Each cl_uint is one pixel.
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 0
// CHECK: got[1] = 3
// CHECK: got[2] = 4
// CHECK: got[3] = 0

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint pixels[] = {1, 2, 3, 4}, got[4] = {0};
  cl_mem buffer = BUFFER_FROM(context, pixels), target = BUFFER_FROM(context, got);
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 4, .buffer = buffer};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_READ_WRITE, &format, &shape, NULL);
  OK(clEnqueueCopyImageToBuffer(queue, image, target, (size_t[]){2, 0, 0}, (size_t[]){2, 1, 1}, 4,
                                0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, target, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(image));
  OK(clReleaseMemObject(buffer));
  OK(clReleaseMemObject(target));
}
#endif
