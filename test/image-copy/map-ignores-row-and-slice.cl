// clEnqueueMapImage ignores the row and the slice of its origin.
//
// Report: https://github.com/pocl/pocl/commit/0e55e2235dbfeb1012ef17ee2d5be19234a51379
// Driver: PoCL until April 2017
// Seen: unknown
//
// The pointer maps a region that starts at the origin (OpenCL API, "Mapping Image Objects"). Each
// cl_uint is one pixel. The symptom is inferred from the fix.
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: map[0] = 8

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint pixels[] = {1, 2, 3, 4, 5, 6, 7, 8};
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE3D, .image_width = 2, .image_height = 2, .image_depth = 2};
  cl_mem image =
      NEW(clCreateImage, context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, &format, &shape, pixels);
  const size_t one[] = {1, 1, 1};
  size_t row_pitch = 0, slice_pitch = 0;
  cl_uint *map = NEW(clEnqueueMapImage, queue, image, CL_TRUE, CL_MAP_READ, one, one, &row_pitch,
                     &slice_pitch, 0, NULL, NULL);
  PRINT(map, 1);
  OK(clEnqueueUnmapMemObject(queue, image, map, 0, NULL, NULL));
  OK(clFinish(queue));
  OK(clReleaseMemObject(image));
}
#endif
