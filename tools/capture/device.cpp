#include "capture/device.h"

#include <unistd.h>

#include <algorithm>
#include <array>

namespace capture {
namespace {

// Those that choose or set up a driver. The others may hold secrets.
constexpr std::array driverVariables{"OCL_", "OCLGRIND_", "POCL_",       "RUSTICL_",
                                     "CL_",  "LP_",       "MESA_",       "CUDA_VISIBLE_",
                                     "GPU_", "CLVK_",     "LD_LIBRARY_", "MALLOC_PERTURB_"};

} // namespace

cl_device_id firstDeviceOf(cl_context context) {
  std::vector<cl_device_id> devices(
      ask<cl_uint>(driver.clGetContextInfo, context, CL_CONTEXT_NUM_DEVICES) + 1);
  driver.clGetContextInfo(context, CL_CONTEXT_DEVICES, devices.size() * sizeof(cl_device_id),
                          devices.data(), nullptr);
  return devices[0];
}

Record describeDevice(cl_device_id device) {
  std::string variables;
  for (char **entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (std::ranges::any_of(driverVariables, [&](auto start) { return text.starts_with(start); }))
      variables.append(text) += '\0';
  }
  auto *platform = ask<cl_platform_id>(driver.clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
  return Record()
      .bytes("platform",
             platform ? askText(driver.clGetPlatformInfo, platform, CL_PLATFORM_NAME) : "")
      .bytes("name", askText(driver.clGetDeviceInfo, device, CL_DEVICE_NAME))
      .bytes("version", askText(driver.clGetDeviceInfo, device, CL_DRIVER_VERSION))
      .bytes("variables", variables);
}

} // namespace capture
