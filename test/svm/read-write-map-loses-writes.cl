// What the host writes to an SVM map made with CL_MAP_READ | CL_MAP_WRITE is lost.
//
// Report: https://github.com/intel/compute-runtime/commit/33faf4a1e759d6043164777066936ff5f82e7b9e
// Driver: Intel compute-runtime until June 2020, on GPUs with their own memory
// Seen: unknown
//
// Any map with CL_MAP_READ was taken for read-only, so the unmap copied nothing back. The unmap
// makes the host's writes visible to the device (OpenCL API, "Shared Virtual Memory"). The symptom
// is inferred from the fix.
//
// REQUIRES: opencl-2.0
// RUN: %clrun %s --host | FileCheck %s
// CHECK: got[0] = 11
// CHECK: got[1] = 2

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_device_svm_capabilities svm = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
  NEED(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, "shared virtual memory");
  cl_int values[] = {1, 2}, got[2] = {0};
  cl_int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, sizeof values, 0);
  OK(shared ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE);
  OK(clEnqueueSVMMemcpy(queue, CL_TRUE, shared, values, sizeof values, 0, NULL, NULL));
  OK(clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, shared, sizeof values, 0, NULL,
                     NULL));
  shared[0] += 10;
  OK(clEnqueueSVMUnmap(queue, shared, 0, NULL, NULL));
  OK(clEnqueueSVMMemcpy(queue, CL_TRUE, got, shared, sizeof got, 0, NULL, NULL));
  PRINT(got, 2);
  clSVMFree(context, shared);
}
#endif
