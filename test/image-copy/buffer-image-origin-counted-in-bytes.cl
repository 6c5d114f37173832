// clEnqueueReadImage counts the origin in a 1D buffer image in bytes.
//
// Report: Mesa 23.1.0 release notes, 2023
// Driver: Mesa 22.3 Rusticl
// Seen: got[0] = 1
//
// The origin counts pixels (OpenCL API, "Reading, Writing and Copying Image Objects"), so pixel 1
// starts at byte 4. Rusticl's copies, fills and maps of such an image are wrong too. Mesa lists the
// fix as "Enabling reading/writing for images created from buffers".
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 4
// CHECK: got[1] = 5
// CHECK: got[2] = 6
// CHECK: got[3] = 7

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uchar bytes[] = {0, 1, 2, 3, 4, 5, 6, 7}, got[4] = {0};
  cl_mem buffer = BUFFER_FROM(context, bytes);
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 2, .buffer = buffer};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_READ_WRITE, &format, &shape, NULL);
  OK(clEnqueueReadImage(queue, image, CL_TRUE, (size_t[]){1, 0, 0}, (size_t[]){1, 1, 1}, 0, 0, got,
                        0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(image));
  OK(clReleaseMemObject(buffer));
}
#endif
