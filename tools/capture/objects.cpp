#include "capture/objects.h"

namespace capture {
namespace {

constexpr const char *usesSvm = "it uses shared virtual memory (SVM)";
constexpr const char *sharesWithGl = "it uses memory that is shared with OpenGL or EGL";

cl_kernel addKernel(cl_kernel handle, cl_program program) {
  if (handle == nullptr)
    return handle;
  Kernel kernel{askText(driver.clGetKernelInfo, handle, CL_KERNEL_FUNCTION_NAME),
                programOf(program)};
  kernel.obstacle = kernel.program->obstacle;
  kernel.arguments.resize(ask<cl_uint>(driver.clGetKernelInfo, handle, CL_KERNEL_NUM_ARGS));
  return kernels.add(handle, std::move(kernel));
}

cl_int setArgument(cl_int code, cl_kernel handle, cl_uint index, const char *obstacle, size_t size,
                   const void *value) {
  kernels.with(code == CL_SUCCESS ? handle : nullptr, [&](Kernel &kernel) {
    if (index >= kernel.arguments.size())
      return;
    Argument &argument = kernel.arguments[index];
    argument.obstacle = obstacle;
    argument.size = size;
    argument.value.assign(value == nullptr ? "" : static_cast<const char *>(value),
                          value == nullptr ? 0 : size);
  });
  return code;
}

void hookKernels(cl_icd_dispatch &hooks) {
  COUNT_REFERENCES(kernels, Kernel);
  hooks.clCreateKernel = [](cl_program program, const char *name, cl_int *code) {
    return addKernel(driver.clCreateKernel(program, name, code), program);
  };
  hooks.clCreateKernelsInProgram = [](cl_program program, cl_uint room, cl_kernel *made,
                                      cl_uint *result) {
    cl_uint own = 0;
    cl_uint *count = result != nullptr ? result : &own;
    const cl_int code = driver.clCreateKernelsInProgram(program, room, made, count);
    for (cl_uint index = 0; code == CL_SUCCESS && made != nullptr && index < *count; ++index)
      addKernel(made[index], program);
    return code;
  };
  hooks.clCloneKernel = [](cl_kernel original, cl_int *code) {
    cl_kernel clone = driver.clCloneKernel(original, code);
    const std::optional<Kernel> known = kernels.find(original);
    return known ? kernels.add(clone, *known) : clone;
  };
  hooks.clSetKernelArg = [](cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    const cl_int code = driver.clSetKernelArg(kernel, index, size, value);
    return setArgument(code, kernel, index, nullptr, size, value);
  };
  hooks.clSetKernelArgSVMPointer = [](cl_kernel kernel, cl_uint index, const void *pointer) {
    const cl_int code = driver.clSetKernelArgSVMPointer(kernel, index, pointer);
    return setArgument(code, kernel, index, usesSvm, 0, nullptr);
  };
  hooks.clSetKernelExecInfo = [](cl_kernel handle, cl_kernel_exec_info name, auto... rest) {
    const cl_int code = driver.clSetKernelExecInfo(handle, name, rest...);
    if (code == CL_SUCCESS)
      kernels.with(handle, [&](Kernel &kernel) {
        const bool isSvm = name == CL_KERNEL_EXEC_INFO_SVM_PTRS ||
                           name == CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM;
        kernel.obstacle = isSvm ? usesSvm : "it has settings from clSetKernelExecInfo";
      });
    return code;
  };
}

} // namespace

void hookObjects(cl_icd_dispatch &hooks) {
  hookKernels(hooks);
  COUNT_REFERENCES(memories, MemObject);
  COUNT_REFERENCES(samplers, Sampler);
  COUNT_REFERENCES(queues, CommandQueue);
#define FOLLOW(registry, call, obstacle)                                                           \
  hooks.call = [](auto... all) { return (registry).add(driver.call(all...), obstacle); }
  FOLLOW(memories, clCreateBuffer, nullptr);
  FOLLOW(memories, clCreateBufferWithProperties, nullptr);
  FOLLOW(memories, clCreateImage, nullptr);
  FOLLOW(memories, clCreateImage2D, nullptr);
  FOLLOW(memories, clCreateImage3D, nullptr);
  FOLLOW(memories, clCreateImageWithProperties, nullptr);
  FOLLOW(memories, clCreatePipe, "it uses a pipe");
  FOLLOW(memories, clCreateFromGLBuffer, sharesWithGl);
  FOLLOW(memories, clCreateFromGLTexture, sharesWithGl);
  FOLLOW(memories, clCreateFromGLTexture2D, sharesWithGl);
  FOLLOW(memories, clCreateFromGLTexture3D, sharesWithGl);
  FOLLOW(memories, clCreateFromGLRenderbuffer, sharesWithGl);
  FOLLOW(memories, clCreateFromEGLImageKHR, sharesWithGl);
  FOLLOW(samplers, clCreateSampler, nullptr);
  FOLLOW(samplers, clCreateSamplerWithProperties, nullptr);
#undef FOLLOW
  hooks.clCreateSubBuffer = [](cl_mem parent, auto... rest) {
    return memories.add(driver.clCreateSubBuffer(parent, rest...),
                        memories.find(parent).value_or(nullptr));
  };
  hooks.clCreateCommandQueue = [](cl_context context, auto... rest) {
    return queues.add(driver.clCreateCommandQueue(context, rest...), context);
  };
  hooks.clCreateCommandQueueWithProperties = [](cl_context context, auto... rest) {
    return queues.add(driver.clCreateCommandQueueWithProperties(context, rest...), context);
  };
}

} // namespace capture
