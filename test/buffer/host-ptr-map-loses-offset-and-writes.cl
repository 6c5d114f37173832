// A map of a CL_MEM_USE_HOST_PTR buffer ignores its offset, and what is written to it is lost.
//
// Report: https://github.com/kpet/clvk/issues/64
// Report: https://github.com/kpet/clvk/pull/190
// Driver: clvk until April 2020
// Seen: unknown
//
// The map points into the host memory at its offset and holds the latest contents, and the unmap
// completes the writes (OpenCL API, "Mapping Buffer Objects").
//
// RUN: %clrun %s --host | FileCheck %s
// CHECK: map = memory + 8 bytes
// CHECK: map[0] = 3
// CHECK: map[1] = 4
// CHECK: got[0] = 1
// CHECK: got[1] = 2
// CHECK: got[2] = 30
// CHECK: got[3] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  static _Alignas(4096) cl_int memory[4];
  cl_int values[] = {1, 2, 3, 4}, got[4] = {0};
  cl_mem buffer = NEW(clCreateBuffer, context, CL_MEM_USE_HOST_PTR, sizeof memory, memory);
  OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL));
  cl_int *map = NEW(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 8, 8, 0,
                    NULL, NULL);
  printf("map = memory + %jd bytes\n", (intmax_t)((intptr_t)map - (intptr_t)memory));
  PRINT(map, 2);
  map[0] = 30;
  OK(clEnqueueUnmapMemObject(queue, buffer, map, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 4);
  OK(clReleaseMemObject(buffer));
}
#endif
