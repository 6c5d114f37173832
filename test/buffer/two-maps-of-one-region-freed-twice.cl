// Unmapping two maps of the same region frees one of them twice.
//
// Report: https://github.com/pocl/pocl/commit/63c47c765fdb3ca764c1ba6a4b8b6284025f1489
// Driver: PoCL until February 2018
// Seen: unknown
//
// A region may be mapped for reading more than once (OpenCL API, "Accessing Mapped Regions of a
// Memory Object"). Both maps have one address, and a user event keeps the first unmap pending while
// the second looks that address up.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: first[0] = 1
// CHECK: first[1] = 2
// CHECK: second[0] = 1
// CHECK: second[1] = 2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int values[] = {1, 2};
  cl_mem buffer = BUFFER_FROM(context, values);
  cl_int *first =
      NEW(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_READ, 0, sizeof values, 0, NULL, NULL);
  cl_int *second =
      NEW(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_READ, 0, sizeof values, 0, NULL, NULL);
  PRINT(first, 2);
  PRINT(second, 2);
  cl_event gate = NEW(clCreateUserEvent, context);
  OK(clEnqueueUnmapMemObject(queue, buffer, first, 1, &gate, NULL));
  OK(clEnqueueUnmapMemObject(queue, buffer, second, 0, NULL, NULL));
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  OK(clFinish(queue));
  OK(clReleaseEvent(gate));
  OK(clReleaseMemObject(buffer));
}
#endif
