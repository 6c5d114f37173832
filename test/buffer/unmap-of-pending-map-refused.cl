// clEnqueueUnmapMemObject is refused until the map before it has run.
//
// Report: found by this project
// Driver: Mesa 22.3 Rusticl
// Seen: unmap: CL_INVALID_VALUE
//
// A non-blocking map returns its pointer at once, and that pointer is all that the unmap needs
// (OpenCL API, "Unmapping Mapped Memory Objects"). A user event holds the map back.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: unmap: CL_SUCCESS

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int values[] = {1, 2, 3, 4};
  cl_mem buffer = BUFFER_FROM(context, values);
  cl_event gate = NEW(clCreateUserEvent, context), mapped;
  void *map = NEW(clEnqueueMapBuffer, queue, buffer, CL_FALSE, CL_MAP_READ, 0, sizeof values, 1,
                  &gate, &mapped);
  const cl_int status = clEnqueueUnmapMemObject(queue, buffer, map, 0, NULL, NULL);
  printf("unmap: %s\n", status_name(status));
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  OK(clWaitForEvents(1, &mapped));
  if (status != CL_SUCCESS)
    OK(clEnqueueUnmapMemObject(queue, buffer, map, 0, NULL, NULL));
  OK(clFinish(queue));
  OK(clReleaseEvent(mapped));
  OK(clReleaseEvent(gate));
  OK(clReleaseMemObject(buffer));
}
#endif
