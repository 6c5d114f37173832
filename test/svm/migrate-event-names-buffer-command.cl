// The event of clEnqueueSVMMigrateMem has the type of a migration of memory objects.
//
// Report: https://github.com/intel/compute-runtime/commit/49f450e09447099e052f7c462941cd58d4431c72
// Driver: Intel compute-runtime until August 2020
// Seen: unknown
//
// Since OpenCL 3.0 its type is CL_COMMAND_SVM_MIGRATE_MEM, 0x120E (OpenCL API, "Event Objects").
// The symptom is inferred from the fix.
//
// REQUIRES: opencl-3.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: type = 0x120E

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_svm_capabilities svm = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
  NEED(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, "shared virtual memory");
  cl_int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, 16, 0);
  OK(shared ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE);
  cl_event moved;
  OK(clEnqueueSVMMigrateMem(queue, 1, (const void *[]){shared}, NULL, 0, 0, NULL, &moved));
  OK(clWaitForEvents(1, &moved));
  cl_command_type type = 0;
  OK(clGetEventInfo(moved, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL));
  printf("type = 0x%X\n", type);
  OK(clReleaseEvent(moved));
  clSVMFree(context, shared);
}
#endif
