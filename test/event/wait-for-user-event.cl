// clWaitForEvents does not wait for a user event.
//
// Report: https://github.com/pocl/pocl/issues/201
// Driver: PoCL of July 2015
// Seen: unknown
//
// It waits until every listed event is complete (OpenCL API, "Event Objects"). The driver finished
// each event's queue instead, and a user event has none. Another thread completes the event.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: gate opened before the return = 1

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
  cl_event gate = NEW(clCreateUserEvent, context);
  thrd_t opener;
  if (thrd_create(&opener, open_gate, gate) != thrd_success)
    abort();
  OK(clWaitForEvents(1, &gate));
  returned = 1;
  thrd_join(opener, NULL);
  printf("gate opened before the return = %d\n", opened);
  OK(clReleaseEvent(gate));
}
#endif
