// A buffer that was once a kernel's argument is not deleted while the kernel lives.
//
// Report: Mesa 25.0.0 release notes, 2025
// Driver: Mesa 22.3 Rusticl
// Seen: destructor calls = 0
//
// A kernel holds no reference to its arguments (OpenCL API, "Setting Kernel Arguments"), so the
// release deletes the buffer and its destructor callback runs. Mesa lists the change as "store
// memory arguments as Weak references".
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: destructor calls = 1

#ifdef CLRUN_HOST
static atomic_int calls;
static void CL_CALLBACK count(cl_mem buffer, void *data) { calls++; }

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_kernel store = NEW(clCreateKernel, program, "store");
  cl_mem buffer = NEW(clCreateBuffer, context, CL_MEM_READ_WRITE, 64, NULL);
  OK(clSetMemObjectDestructorCallback(buffer, count, NULL));
  OK(clSetKernelArg(store, 0, sizeof buffer, &buffer));
  OK(clReleaseMemObject(buffer));
  AWAIT(calls > 0);
  printf("destructor calls = %d\n", calls);
  OK(clReleaseKernel(store));
}
#else
kernel void store(global int *out) { *out = 1; }
#endif
