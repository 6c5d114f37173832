// A map of a CL_MEM_USE_HOST_PTR image has the device's row pitch, and writes to it are lost.
//
// Report: https://github.com/intel/beignet/commit/bfd9da9bfaf2bf02541a1dc5043db5068445ef06
// Driver: Beignet until June 2014
// Seen: unknown
//
// The map points into the host memory (OpenCL API, "Mapping Image Objects"), so its rows lie as
// they do there. Each cl_uint is one pixel. The symptom is inferred from the fix.
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: row pitch = 8
// CHECK: got[0] = 1
// CHECK: got[1] = 2
// CHECK: got[2] = 30
// CHECK: got[3] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  static _Alignas(4096) cl_uint memory[] = {1, 2, 3, 4};
  cl_uint got[4] = {0};
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D,
                               .image_width = 2,
                               .image_height = 2,
                               .image_row_pitch = 8};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_USE_HOST_PTR, &format, &shape, memory);
  const size_t origin[] = {0, 0, 0}, region[] = {2, 2, 1};
  size_t row_pitch = 0;
  cl_uint *map = NEW(clEnqueueMapImage, queue, image, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, origin,
                     region, &row_pitch, NULL, 0, NULL, NULL);
  printf("row pitch = %zu\n", row_pitch);
  map[2] = 30;
  OK(clEnqueueUnmapMemObject(queue, image, map, 0, NULL, NULL));
  OK(clEnqueueReadImage(queue, image, CL_TRUE, origin, region, 0, 0, got, 0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(image));
}
#endif
