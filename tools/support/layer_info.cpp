// Part of each OpenCL layer: tells the loader which interface it has.
#include <CL/cl_layer.h>

#include <cstring>

// The parameters' names are those of Khronos's header.
extern "C" cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                 void *param_value, size_t *param_value_size_ret) {
  constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (param_name != CL_LAYER_API_VERSION ||
      (param_value != nullptr && param_value_size < sizeof version))
    return CL_INVALID_VALUE;
  if (param_value != nullptr)
    std::memcpy(param_value, &version, sizeof version);
  if (param_value_size_ret != nullptr)
    *param_value_size_ret = sizeof version;
  return CL_SUCCESS;
}
