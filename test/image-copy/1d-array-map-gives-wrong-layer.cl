// clEnqueueMapImage of a layer of a 1D image array gives another layer.
//
// Report: https://github.com/intel/compute-runtime/commit/23c1c4fea6e31bbac121d324b52b6b4bb45f45fb
// Driver: Mesa 22.3 Rusticl
// Driver: Intel compute-runtime until March 2018
// Seen: map[0] = 1
//
// The second value of the origin is the layer (OpenCL API, "Mapping Image Objects"). Each cl_uint
// is one pixel.
//
// REQUIRES: opencl-1.2, images
// RUN: %clrun %s --host | FileCheck %s
// CHECK: map[0] = 5
// CHECK: map[1] = 6

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint pixels[] = {1, 2, 3, 4, 5, 6};
  const cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE1D_ARRAY, .image_width = 2, .image_array_size = 3};
  cl_mem image = NEW(clCreateImage, context, CL_MEM_COPY_HOST_PTR, &format, &shape, pixels);
  size_t row_pitch = 0, slice_pitch = 0;
  cl_uint *map = NEW(clEnqueueMapImage, queue, image, CL_TRUE, CL_MAP_READ, (size_t[]){0, 2, 0},
                     (size_t[]){2, 1, 1}, &row_pitch, &slice_pitch, 0, NULL, NULL);
  PRINT(map, 2);
  OK(clEnqueueUnmapMemObject(queue, image, map, 0, NULL, NULL));
  OK(clFinish(queue));
  OK(clReleaseMemObject(image));
}
#endif
