// clEnqueueSVMUnmap with an event crashes if the map was made without one.
//
// Report: https://github.com/pocl/pocl/commit/4c40ccf081ce830689c0b4b3c578f0798ce51e97
// Driver: PoCL 6.0
// Seen: crash
// Fixed: PoCL 7.1
//
// PoCL skips a map that has no events, and the unmap then finds none. Each call's event is optional
// (OpenCL API, "Shared Virtual Memory").
//
// REQUIRES: opencl-2.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 7

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_svm_capabilities svm = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
  NEED(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, "shared virtual memory");
  cl_int got[1] = {0};
  cl_int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, sizeof got, 0);
  OK(shared ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE);
  OK(clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_WRITE, shared, sizeof got, 0, NULL, NULL));
  *shared = 7;
  cl_event unmapped;
  OK(clEnqueueSVMUnmap(queue, shared, 0, NULL, &unmapped));
  OK(clWaitForEvents(1, &unmapped));
  OK(clEnqueueSVMMemcpy(queue, CL_TRUE, got, shared, sizeof got, 0, NULL, NULL));
  PRINT(got, 1);
  OK(clReleaseEvent(unmapped));
  clSVMFree(context, shared);
}
#endif
