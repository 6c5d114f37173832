// A 3D image made with CL_MEM_COPY_HOST_PTR gets only its first slice.
//
// Report: https://github.com/kpet/clvk/commit/d2c0cd0b17990f2ab4dad10c631ade6c695cf714
// Driver: clvk until October 2023
// Seen: unknown
//
// The host memory holds every slice, one after the other (OpenCL API, "Creating Image Objects").
// Each cl_uint is one pixel. The symptom is inferred from the fix.
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 2
// CHECK: got[2] = 3
// CHECK: got[3] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint pixels[] = {1, 2, 3, 4}, got[4] = {0};
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE3D, .image_width = 2, .image_height = 1, .image_depth = 2};
  cl_mem image =
      NEW(clCreateImage, context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, &format, &shape, pixels);
  OK(clEnqueueReadImage(queue, image, CL_TRUE, (size_t[]){0, 0, 0}, (size_t[]){2, 1, 2}, 0, 0, got,
                        0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(image));
}
#endif
