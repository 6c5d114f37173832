// A barrier that returns no event ignores a command of another queue in its wait list.
//
// Report: https://github.com/uxlfoundation/oneapi-construction-kit/commit/bb45f7e2810f
// Driver: oneAPI Construction Kit, until April 2024
// Seen: unknown
//
// The events of a wait list need only share the queue's context (OpenCL API, "Markers, Barriers and
// Waiting for Events"). The write waits for a user event that another thread completes.
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: gate opened before the return = 1
// CHECK: got[0] = 7

#ifdef CLRUN_HOST
static atomic_int returned, opened;

// The delay only gives a faulty driver time to return early.
static int open_gate(void *gate) {
  for (int i = 0; i < 60 && !returned; i++)
    sleep_ms(5);
  opened = !returned;
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  return 0;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_command_queue other = NEW(clCreateCommandQueue, context, device, 0);
  cl_int sent[1] = {7}, got[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, got);
  cl_event gate = NEW(clCreateUserEvent, context), written;
  OK(clEnqueueWriteBuffer(other, buffer, CL_FALSE, 0, sizeof sent, sent, 1, &gate, &written));
  thrd_t opener;
  if (thrd_create(&opener, open_gate, gate) != thrd_success)
    abort();
  OK(clFlush(other));
  OK(clEnqueueBarrierWithWaitList(queue, 1, &written, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  returned = 1;
  thrd_join(opener, NULL);
  OK(clFinish(other));
  printf("gate opened before the return = %d\n", opened);
  PRINT(got, 1);
  OK(clReleaseEvent(gate));
  OK(clReleaseEvent(written));
  OK(clReleaseMemObject(buffer));
  OK(clReleaseCommandQueue(other));
}
#endif
