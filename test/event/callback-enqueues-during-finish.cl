// A callback that enqueues a command deadlocks with a clFinish of the same queue.
//
// Report: found by this project
// Driver: Rusticl 22.3 on llvmpipe
// Seen: timeout
//
// A callback may enqueue a command that does not block, and should then flush the queue (OpenCL
// API, "Event Objects"). The driver holds the queue's lock for as long as clFinish waits.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 7

#ifdef CLRUN_HOST
static cl_mem buffer;
static cl_int got[1];
static atomic_int calls;

static void CL_CALLBACK read_back(cl_event event, cl_int status, void *queue) {
  OK(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, sizeof got, got, 0, NULL, NULL));
  OK(clFlush(queue));
  calls++;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int sent[1] = {7};
  buffer = BUFFER_FROM(context, got);
  cl_event gate = NEW(clCreateUserEvent, context);
  cl_event written;
  OK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, sizeof sent, sent, 1, &gate, &written));
  OK(clSetEventCallback(written, CL_COMPLETE, read_back, queue));
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  OK(clFinish(queue));
  AWAIT(calls > 0);
  OK(clFinish(queue));
  PRINT(got, 1);
  OK(clReleaseEvent(written));
  OK(clReleaseEvent(gate));
  OK(clReleaseMemObject(buffer));
}
#endif
