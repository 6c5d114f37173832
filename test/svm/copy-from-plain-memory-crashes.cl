// clEnqueueSVMMemcpy from ordinary host memory to an SVM allocation crashes.
//
// Report: https://github.com/ROCm/ROCclr/issues/14
// Driver: AMD ROCm, July 2020
// Seen: crash
//
// Either side of the copy may be host memory or SVM (OpenCL API, "Shared Virtual Memory").
//
// REQUIRES: opencl-2.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 1
// CHECK: got[1] = 2
// CHECK: got[2] = 3
// CHECK: got[3] = 4

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_svm_capabilities svm = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
  NEED(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, "shared virtual memory");
  cl_int values[] = {1, 2, 3, 4}, got[4] = {0};
  cl_int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, sizeof values, 0);
  OK(shared ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE);
  OK(clEnqueueSVMMemcpy(queue, CL_TRUE, shared, values, sizeof values, 0, NULL, NULL));
  OK(clEnqueueSVMMemcpy(queue, CL_TRUE, got, shared, sizeof got, 0, NULL, NULL));
  PRINT(got, 4);
  clSVMFree(context, shared);
}
#endif
