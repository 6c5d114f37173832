// A sub-device is freed while a queue still uses it.
//
// Report: https://github.com/pocl/pocl/commit/0919a8930499ae51f035b892c71173c34b51350d
// Driver: PoCL 3.1
// Seen: api error: CL_OUT_OF_RESOURCES
// Fixed: 5.0
//
// A sub-device is deleted only once it is released and so is all that is attached to it, such as
// queues (OpenCL API, "Partitioning a Device").
//
// REQUIRES: opencl-1.2
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 7

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_partition_property counts[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1,
                                           CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0};
  cl_uint most;
  OK(clGetDeviceInfo(device, CL_DEVICE_PARTITION_MAX_SUB_DEVICES, sizeof most, &most, NULL));
  cl_device_id part;
  NEED(most >= 2 && clCreateSubDevices(device, counts, 1, &part, NULL) == CL_SUCCESS,
       "a sub-device of one compute unit");
  cl_context own = NEW(clCreateContext, NULL, 1, &part, NULL, NULL);
  cl_command_queue attached = NEW(clCreateCommandQueue, own, part, 0);
  OK(clReleaseDevice(part));
  cl_int stored[1] = {7}, got[1] = {0};
  cl_mem buffer = BUFFER_FROM(own, stored);
  OK(clEnqueueReadBuffer(attached, buffer, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
  PRINT(got, 1);
  OK(clReleaseMemObject(buffer));
  OK(clReleaseCommandQueue(attached));
  OK(clReleaseContext(own));
}
#endif
