// Rectangle reads and writes of a sub-buffer go to the start of its parent.
//
// Report: https://github.com/intel/beignet/commit/385ddca3e7c41e118a6a4abc8c276bd56cd03664
// Driver: Beignet until June 2014
// Seen: unknown
//
// Byte 0 of a sub-buffer is its origin in the parent (OpenCL API, "Creating Buffer Objects"). The
// symptom is inferred from the fix.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: column[0] = 1
// CHECK: column[1] = 3
// CHECK: got[0] = 8
// CHECK: got[1] = 2
// CHECK: got[2] = 9
// CHECK: got[3] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint bits = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
  const size_t align = bits / 8;
  cl_int values[] = {1, 2, 3, 4}, update[] = {8, 9}, column[2] = {0}, got[4] = {0};
  cl_mem parent = NEW(clCreateBuffer, context, CL_MEM_READ_WRITE, 2 * align, NULL);
  OK(clEnqueueWriteBuffer(queue, parent, CL_TRUE, align, sizeof values, values, 0, NULL, NULL));
  cl_mem part = NEW(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION,
                    &(cl_buffer_region){align, sizeof values});
  const size_t zero[] = {0, 0, 0}, region[] = {4, 2, 1};
  OK(clEnqueueReadBufferRect(queue, part, CL_TRUE, zero, zero, region, 8, 0, 4, 0, column, 0, NULL,
                             NULL));
  OK(clEnqueueWriteBufferRect(queue, part, CL_TRUE, zero, zero, region, 8, 0, 4, 0, update, 0, NULL,
                              NULL));
  OK(clEnqueueReadBuffer(queue, parent, CL_TRUE, align, sizeof got, got, 0, NULL, NULL));
  PRINT(column, 2);
  PRINT(got, 4);
  OK(clReleaseMemObject(part));
  OK(clReleaseMemObject(parent));
}
#endif
