// A map for writing is refused if it ends where an earlier map begins.
//
// Report: https://github.com/intel/compute-runtime/commit/2591f4c74d209571f19aca68b9162cdfc6057d07
// Driver: Intel compute-runtime until August 2026, OpenCL on Level Zero
// Seen: unknown
//
// Only maps that overlap are an error (OpenCL API, "Accessing Mapped Regions of a Memory Object").
// The symptom is inferred from the fix.
//
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_int got[2] = {0};
  cl_mem buffer = BUFFER_FROM(context, got);
  cl_int *high = NEW(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_WRITE, 4, 4, 0, NULL, NULL);
  cl_int *low = NEW(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_WRITE, 0, 4, 0, NULL, NULL);
  *low = 1;
  *high = 2;
  OK(clEnqueueUnmapMemObject(queue, buffer, low, 0, NULL, NULL));
  OK(clEnqueueUnmapMemObject(queue, buffer, high, 0, NULL, NULL));
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 2);
  OK(clReleaseMemObject(buffer));
}
#endif
