// A released buffer is deleted although a write to it is still in the queue.
//
// Report: found by this project
// Driver: Mesa 22.3 Clover
// Seen: destructor calls while pending = 1
//
// A buffer is deleted only when the commands that use it have finished (OpenCL API, "Retaining and
// Releasing Memory Objects"). A user event holds the write back. If the buffer is gone, the test
// cancels the write, which would go to freed memory.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: destructor calls while pending = 0

#ifdef CLRUN_HOST
static atomic_int calls;
static void CL_CALLBACK count(cl_mem buffer, void *data) { calls++; }

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int values[] = {1, 2, 3, 4};
  cl_mem buffer = NEW(clCreateBuffer, context, CL_MEM_READ_WRITE, sizeof values, NULL);
  OK(clSetMemObjectDestructorCallback(buffer, count, NULL));
  cl_event gate = NEW(clCreateUserEvent, context);
  OK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, sizeof values, values, 1, &gate, NULL));
  OK(clReleaseMemObject(buffer));
  const int early = calls;
  printf("destructor calls while pending = %d\n", early);
  OK(clSetUserEventStatus(gate, early ? CL_INVALID_MEM_OBJECT : CL_COMPLETE));
  OK(clFinish(queue));
  AWAIT(calls > 0);
  OK(clReleaseEvent(gate));
}
#endif
