// What is written to a map of a 1D buffer image reaches it only in part, and in the wrong place.
//
// Report: https://github.com/ROCm/clr/commit/c3c41dae0db50ec3cd1cc7e35df739ec464efecc
// Driver: AMD ROCm until August 2024
// Seen: unknown
//
// The unmap took the origin and the region for bytes. They count pixels (OpenCL API, "Mapping Image
// Objects"). Each cl_uint is one pixel. The symptom is inferred from the fix.
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 8
// CHECK: got[2] = 9
// CHECK: got[3] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint pixels[] = {1, 2, 3, 4}, got[4] = {0};
  cl_mem buffer = BUFFER_FROM(context, pixels);
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER, .image_width = 4, .buffer = buffer};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_READ_WRITE, &format, &shape, NULL);
  size_t row_pitch = 0;
  cl_uint *map = NEW(clEnqueueMapImage, queue, image, CL_TRUE, CL_MAP_WRITE, (size_t[]){1, 0, 0},
                     (size_t[]){2, 1, 1}, &row_pitch, NULL, 0, NULL, NULL);
  map[0] = 8;
  map[1] = 9;
  OK(clEnqueueUnmapMemObject(queue, image, map, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(image));
  OK(clReleaseMemObject(buffer));
}
#endif
