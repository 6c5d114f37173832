// CL_MEM_HOST_PTR of a sub-buffer is its parent's host pointer plus the size, not the origin.
//
// Report: found by this project
// Driver: Intel CPU runtime 2022.0 to 2026.2
// Seen: host pointer = memory + 2 * origin
//
// For a sub-buffer of a CL_MEM_USE_HOST_PTR buffer, the query gives the parent's pointer plus the
// sub-buffer's origin (OpenCL API, "Memory Object Queries"). The size here is twice the origin.
//
// REQUIRES: opencl-1.1
// RUN: %clrun %s --host | FileCheck %s
// CHECK: host pointer = memory + 1 * origin

#ifdef CLRUN_HOST
void host(cl_device_id device, cl_context context, cl_command_queue queue, cl_program program) {
  cl_uint bits = 0;
  OK(clGetDeviceInfo(device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
  const size_t align = bits / 8;
  static _Alignas(4096) char memory[3 * 4096];
  NEED(align <= 4096, "sub-buffers aligned to 4096 bytes or less");
  void *pointer = NULL;
  cl_mem parent = NEW(clCreateBuffer, context, CL_MEM_USE_HOST_PTR, 3 * align, memory);
  cl_mem part = NEW(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION,
                    &(cl_buffer_region){align, 2 * align});
  OK(clGetMemObjectInfo(part, CL_MEM_HOST_PTR, sizeof pointer, &pointer, NULL));
  if (pointer == NULL)
    puts("host pointer = NULL");
  else
    printf("host pointer = memory + %g * origin\n",
           (double)((intptr_t)pointer - (intptr_t)memory) / align);
  OK(clReleaseMemObject(part));
  OK(clReleaseMemObject(parent));
}
#endif
