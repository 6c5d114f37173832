// clFinish returns before the work is done when clFlush has just emptied the queue.
//
// Report: https://github.com/kpet/clvk/issues/241
// Driver: Rusticl 22.3 on llvmpipe
// Driver: clvk, until January 2021
// Seen: gate opened before the return = 0
//
// clFinish blocks until every earlier command has completed, flushed or not (OpenCL API, "Flush and
// Finish"). The read waits for a user event that another thread completes.
//
// REQUIRES: opencl-1.1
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
  cl_int stored[1] = {7}, got[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, stored);
  cl_event gate = NEW(clCreateUserEvent, context);
  cl_event read;
  OK(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, sizeof got, got, 1, &gate, &read));
  thrd_t opener;
  if (thrd_create(&opener, open_gate, gate) != thrd_success)
    abort();
  OK(clFlush(queue));
  OK(clFinish(queue));
  returned = 1;
  thrd_join(opener, NULL);
  OK(clWaitForEvents(1, &read));
  printf("gate opened before the return = %d\n", opened);
  PRINT(got, 1);
  OK(clReleaseEvent(read));
  OK(clReleaseEvent(gate));
  OK(clReleaseMemObject(buffer));
}
#endif
