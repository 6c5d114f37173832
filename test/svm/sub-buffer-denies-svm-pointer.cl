// CL_MEM_USES_SVM_POINTER is false for a sub-buffer of a buffer that lies in SVM.
//
// Report: found by this project
// Driver: PoCL 3.1 to 6.0
// Driver: Intel CPU runtime 2022.0 to 2026.2
// Seen: uses[1] = 0
// Fixed: PoCL 7.1
// Unproven: of the zoo's drivers with SVM, only PoCL 7.1 passes.
//
// The query is true for a CL_MEM_USE_HOST_PTR buffer on an SVM pointer, and for its sub-buffers
// (OpenCL API, "Memory Object Queries").
//
// REQUIRES: opencl-2.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: uses[0] = 1
// CHECK: uses[1] = 1

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_svm_capabilities svm = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
  NEED(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, "shared virtual memory");
  cl_uint bits = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
  const size_t align = bits / 8;
  cl_int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, 2 * align, 0);
  OK(shared ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE);
  cl_mem parent = NEW(clCreateBuffer, context, CL_MEM_USE_HOST_PTR, 2 * align, shared);
  cl_mem part = NEW(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION,
                    &(cl_buffer_region){align, align});
  cl_bool uses[] = {9, 9};
  OK(clGetMemObjectInfo(parent, CL_MEM_USES_SVM_POINTER, sizeof uses[0], &uses[0], NULL));
  OK(clGetMemObjectInfo(part, CL_MEM_USES_SVM_POINTER, sizeof uses[1], &uses[1], NULL));
  PRINT(uses, 2);
  OK(clReleaseMemObject(part));
  OK(clReleaseMemObject(parent));
  clSVMFree(context, shared);
}
#endif
