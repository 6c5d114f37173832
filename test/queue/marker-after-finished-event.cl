// A marker or barrier never completes when all in its wait list is already complete.
//
// Report: https://github.com/intel/beignet/commit/fe400a9efd8dff62d304933915d63d63725ad104
// Driver: Beignet (Intel GPU), until June 2014
// Seen: unknown
//
// Each completes once the listed events have (OpenCL API, "Markers, Barriers and Waiting for
// Events"). The driver waited for a change of status that had already happened. CL_COMPLETE prints
// as CL_SUCCESS.
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: marker: CL_SUCCESS
// CHECK: barrier: CL_SUCCESS

#ifdef CLRUN_HOST
static cl_int status_of(cl_event event) {
  cl_int status;
  OK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  return status;
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int out[1] = {0};
  cl_mem buffer = BUFFER_FROM(context, out);
  cl_event read, marker, barrier;
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, &read));
  OK(clEnqueueMarkerWithWaitList(queue, 1, &read, &marker));
  OK(clEnqueueBarrierWithWaitList(queue, 1, &read, &barrier));
  OK(clFinish(queue));
  AWAIT(status_of(marker) <= CL_COMPLETE && status_of(barrier) <= CL_COMPLETE);
  printf("marker: %s\n", status_name(status_of(marker)));
  printf("barrier: %s\n", status_name(status_of(barrier)));
  OK(clReleaseEvent(read));
  OK(clReleaseEvent(marker));
  OK(clReleaseEvent(barrier));
  OK(clReleaseMemObject(buffer));
}
#endif
