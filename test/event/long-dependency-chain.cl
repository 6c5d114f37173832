// Releasing the last of a long chain of finished events overflows the stack.
//
// Report: https://gitlab.freedesktop.org/mesa/mesa/-/commit/48c752d3e060
// Driver: Rusticl 22.3 on llvmpipe
// Seen: crash: SIGSEGV
//
// Each marker waits for the one before it. The driver keeps the whole chain alive, and then frees
// it by recursion. An event is deleted once it is released, complete and awaited by no command
// (OpenCL API, "Event Objects"), and few are pending at any time. The release has the stack of a
// thread on macOS, 512 KiB, so that the result does not depend on the shell's limit.
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: release: CL_SUCCESS

#ifdef CLRUN_HOST
#include <pthread.h>

static void *release(void *event) {
  printf("release: %s\n", status_name(clReleaseEvent(event)));
  return NULL;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_event last;
  OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, &last));
  for (int i = 1; i <= 25000; i++) {
    cl_event before = last;
    OK(clEnqueueMarkerWithWaitList(queue, 1, &before, &last));
    OK(clReleaseEvent(before));
    if (i % 250 == 0)
      OK(clFinish(queue));
  }
  // One more command, so that no thread of the driver still holds the last marker.
  OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, NULL));
  OK(clFinish(queue));
  pthread_attr_t small;
  pthread_t thread;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 512 * 1024);
  if (pthread_create(&thread, &small, release, last) != 0)
    abort();
  pthread_join(thread, NULL);
  pthread_attr_destroy(&small);
}
#endif
