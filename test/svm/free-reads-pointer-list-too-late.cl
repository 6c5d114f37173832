// clEnqueueSVMFree reads its list of pointers when the command runs.
//
// Report: https://github.com/pocl/pocl/pull/1069
// Driver: PoCL until September 2022
// Seen: unknown
//
// The list may be reused once the call returns (OpenCL API, "Shared Virtual Memory"). A user event
// holds the command back while the list is overwritten.
//
// REQUIRES: opencl-2.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: callback got the allocation

#ifdef CLRUN_HOST
static _Atomic(void *) given;
static void CL_CALLBACK note(cl_command_queue queue, cl_uint count, void *pointers[], void *data) {
  given = pointers[0];
}

void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_svm_capabilities svm = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
  NEED(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, "shared virtual memory");
  cl_int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, 16, 0);
  OK(shared ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE);
  void *list[] = {shared};
  cl_event gate = NEW(clCreateUserEvent, context);
  OK(clEnqueueSVMFree(queue, 1, list, note, NULL, 1, &gate, NULL));
  list[0] = list;
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  OK(clFinish(queue));
  AWAIT(given != NULL);
  printf("callback got %s\n", given == shared ? "the allocation"
                              : given         ? "another pointer"
                                              : "nothing");
  OK(clReleaseEvent(gate));
  clSVMFree(context, shared);
}
#endif
