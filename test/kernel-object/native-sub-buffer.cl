// A native kernel that is given a sub-buffer gets the start of its parent.
//
// Report: found by this project
// Driver: PoCL 3.1, 5.0, 6.0
// Seen: got[0] = 0
// Fixed: 7.1
//
// Every listed handle in the arguments is replaced by a pointer to that buffer's memory (OpenCL
// API, "Executing Kernels"). Only the sub-buffer's first byte holds 7.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 7

#ifdef CLRUN_HOST
static cl_uchar got[1];

static void CL_CALLBACK load(void *arguments) { got[0] = **(cl_uchar **)arguments; }

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_exec_capabilities can;
  OK(clGetDeviceInfo(device, CL_DEVICE_EXECUTION_CAPABILITIES, sizeof can, &can, NULL));
  NEED(can & CL_EXEC_NATIVE_KERNEL, "native kernels");
  cl_uint bits;
  OK(clGetDeviceInfo(device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
  cl_buffer_region region = {bits / 8, bits / 8};
  cl_uchar *stored = calloc(2, region.size);
  stored[region.origin] = 7;
  cl_mem parent = NEW(clCreateBuffer, context, CL_MEM_COPY_HOST_PTR, 2 * region.size, stored);
  cl_mem part = NEW(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &region);
  cl_mem argument = part;
  const void *place = &argument;
  OK(clEnqueueNativeKernel(queue, load, &argument, sizeof argument, 1, &part, &place, 0, NULL,
                           NULL));
  OK(clFinish(queue));
  PRINT(got, 1);
  OK(clReleaseMemObject(part));
  OK(clReleaseMemObject(parent));
  free(stored);
}
#endif
