// clEnqueueWriteImage applies the origin and the image's pitch to the host memory too.
//
// Report: https://github.com/kpet/clvk/commit/98be62688c04227af959365605ac148827f63671
// Driver: clvk until January 2021
// Seen: unknown
//
// The origin is a place in the image, and a row pitch of 0 stands for the width of the region
// (OpenCL API, "Reading, Writing and Copying Image Objects"). Each cl_uint is one pixel. The
// symptom is inferred from the fix.
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 0
// CHECK: got[1] = 0
// CHECK: got[2] = 0
// CHECK: got[3] = 1
// CHECK: got[4] = 0
// CHECK: got[5] = 2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint pixels[] = {1, 2, 99, 99, 99, 99}, got[6] = {0};
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 2, .image_height = 3};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_COPY_HOST_PTR, &format, &shape, got);
  OK(clEnqueueWriteImage(queue, image, CL_TRUE, (size_t[]){1, 1, 0}, (size_t[]){1, 2, 1}, 0, 0,
                         pixels, 0, NULL, NULL));
  OK(clEnqueueReadImage(queue, image, CL_TRUE, (size_t[]){0, 0, 0}, (size_t[]){2, 3, 1}, 0, 0, got,
                        0, NULL, NULL));
  PRINT(got, 6);
  OK(clReleaseMemObject(image));
}
#endif
