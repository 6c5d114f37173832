// Releasing a buffer that lies in an SVM allocation frees the allocation.
//
// Report: https://github.com/intel/compute-runtime/commit/6547569f5e72261cdf328eeb7f437165440ba970
// Driver: Intel compute-runtime until July 2026, OpenCL on Level Zero
// Seen: unknown
//
// The allocation lives until clSVMFree, which here frees it a second time (OpenCL API, "Shared
// Virtual Memory"). The symptom is inferred from the fix.
//
// REQUIRES: opencl-2.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_svm_capabilities svm = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
  NEED(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, "shared virtual memory");
  cl_int values[] = {1, 2}, got[2] = {0};
  cl_int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, sizeof values, 0);
  OK(shared ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE);
  cl_mem buffer = NEW(clCreateBuffer, context, CL_MEM_USE_HOST_PTR, sizeof values, shared);
  OK(clReleaseMemObject(buffer));
  OK(clEnqueueSVMMemcpy(queue, CL_TRUE, shared, values, sizeof values, 0, NULL, NULL));
  OK(clEnqueueSVMMemcpy(queue, CL_TRUE, got, shared, sizeof got, 0, NULL, NULL));
  PRINT(got, 2);
  clSVMFree(context, shared);
}
#endif
