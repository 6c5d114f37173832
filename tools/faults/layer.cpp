// An OpenCL layer that injects one fault, to test the tests and the tools.
// docs/proof.md lists the faults and the variables that choose one.
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include "host_faults.h"

#include <CL/cl_layer.h>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace {

std::string environment(const char *name) {
  const char *value = std::getenv(name);
  return value == nullptr ? "" : value;
}

const std::string fault = environment("CLFAULT");
const std::string faultText = environment("CLFAULT_TEXT");
const std::string sourceTrigger = environment("CLFAULT_WHEN");

cl_icd_dispatch driver; // the next layer, or the driver itself
cl_icd_dispatch hooks;

// With CLFAULT_WHEN, the fault is live only while the latest source holds that text.
bool isArmed = sourceTrigger.empty();

bool isActive(const std::string &name) { return isArmed && fault == name; }

// The loader ignores a wrong layer path silently, so a fault that fires says so.
bool fires(const std::string &name) {
  if (isActive(name))
    std::ofstream(environment("CLFAULT_LOG"), std::ios::app) << fault << '\n';
  return isActive(name);
}

// Returns whether the call is to fail with an error.
bool misbehave(const std::string &call) {
  if (fires("crash:" + call)) {
    std::signal(SIGSEGV, SIG_DFL);
    std::raise(SIGSEGV);
  }
  if (fires("exit:" + call))
    std::exit(faultText.empty() ? 1 : std::stoi(faultText));
  if (fires("hang:" + call)) {
    if (fork() >= 0) // with a helper process, as a driver that runs a linker has
      for (;;)
        pause();
  }
  if (fires("chatter:" + call))
    std::puts(faultText.c_str());
  return fires("error:" + call);
}

// Puts `misbehave` in front of one entry of the dispatch table.
template <auto entry, typename Result, typename... Arguments>
void wrapCall(const char *call, Result (*)(Arguments...)) {
  static const std::string name = call;
  static const auto next = hooks.*entry;
  hooks.*entry = [](Arguments... arguments) -> Result {
    if (!misbehave(name))
      return next(arguments...);
    if constexpr (std::is_pointer_v<Result>) {
      if (cl_int *code = std::get<sizeof...(Arguments) - 1>(std::tuple(arguments...)))
        *code = CL_OUT_OF_RESOURCES;
      return nullptr;
    } else {
      return CL_OUT_OF_RESOURCES;
    }
  };
}

// One line of CLFAULT_TEXT for `patch`: LAUNCH ARGUMENT OFFSET set|xor HEX, counted from 0.
struct Patch {
  size_t launch = 0, argument = 0, offset = 0;
  std::string operation, hex;
};

size_t launchCount = 0;
std::map<std::pair<cl_kernel, size_t>, cl_mem> arguments;
std::map<cl_mem, cl_mem> parents; // of sub-buffers and buffer images
std::multimap<cl_mem, Patch> duePatches;

void choosePatches(cl_kernel kernel) {
  duePatches.clear();
  std::istringstream lines(isActive("patch") ? faultText : "");
  for (Patch patch;
       lines >> patch.launch >> patch.argument >> patch.offset >> patch.operation >> patch.hex;) {
    cl_mem memory = arguments[{kernel, patch.argument}];
    if (patch.launch == launchCount)
      duePatches.emplace(parents.contains(memory) ? parents[memory] : memory, patch);
  }
  ++launchCount;
}

// Changes what the host reads, so that a later launch is not disturbed.
void applyPatches(cl_mem memory, size_t offset, size_t size, void *data) {
  for (auto [entry, end] = duePatches.equal_range(memory); entry != end; ++entry) {
    const Patch &patch = entry->second;
    if (patch.offset < offset || patch.offset - offset + patch.hex.size() / 2 > size)
      continue;
    auto *byte = static_cast<unsigned char *>(data) + (patch.offset - offset);
    for (size_t digit = 0; digit < patch.hex.size(); digit += 2, ++byte)
      *byte = (patch.operation == "xor" ? *byte : 0) ^
              std::stoul(patch.hex.substr(digit, 2), nullptr, 16);
    fires("patch");
  }
}

void hookMemory() {
  hooks.clSetKernelArg = [](cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    if (value != nullptr && size == sizeof(void *))
      std::memcpy(static_cast<void *>(&arguments[{kernel, index}]), value, size);
    return driver.clSetKernelArg(kernel, index, size, value);
  };
  hooks.clCreateSubBuffer = [](cl_mem parent, auto... rest) {
    cl_mem part = driver.clCreateSubBuffer(parent, rest...);
    parents[part] = parent;
    return part;
  };
  hooks.clCreateImage = [](cl_context context, cl_mem_flags flags, const cl_image_format *format,
                           const cl_image_desc *description, auto... rest) {
    cl_mem image = driver.clCreateImage(context, flags, format, description, rest...);
    if (description->buffer != nullptr)
      parents[image] = description->buffer;
    return image;
  };
  hooks.clEnqueueReadBuffer = [](cl_command_queue queue, cl_mem memory, cl_bool, size_t offset,
                                 size_t size, void *data, auto... rest) {
    const cl_int code =
        driver.clEnqueueReadBuffer(queue, memory, CL_TRUE, offset, size, data, rest...);
    applyPatches(memory, offset, size, data);
    return code;
  };
  hooks.clEnqueueMapBuffer = [](cl_command_queue queue, cl_mem memory, cl_bool, cl_map_flags flags,
                                size_t offset, size_t size, auto... rest) {
    void *data = driver.clEnqueueMapBuffer(queue, memory, CL_TRUE, flags, offset, size, rest...);
    applyPatches(memory, offset, data == nullptr ? 0 : size, data);
    return data;
  };
  hooks.clEnqueueReadImage = [](cl_command_queue queue, cl_mem image, cl_bool, const size_t *origin,
                                const size_t *region, size_t rowPitch, size_t slicePitch,
                                void *data, auto... rest) {
    const cl_int code = driver.clEnqueueReadImage(queue, image, CL_TRUE, origin, region, rowPitch,
                                                  slicePitch, data, rest...);
    size_t pixel = 0;
    driver.clGetImageInfo(image, CL_IMAGE_ELEMENT_SIZE, sizeof pixel, &pixel, nullptr);
    applyPatches(image, 0, pixel * region[0] * region[1] * region[2], data);
    return code;
  };
}

// Runs the launch with its printf text thrown away, and prints CLFAULT_TEXT in its place.
template <typename Launch> cl_int replacePrintedText(cl_command_queue queue, Launch launch) {
  std::fflush(stdout);
  const int saved = dup(STDOUT_FILENO);
  const int sink = open("/dev/null", O_WRONLY);
  dup2(sink, STDOUT_FILENO);
  const cl_int code = launch();
  driver.clFinish(queue);
  std::fflush(stdout);
  dup2(saved, STDOUT_FILENO);
  close(saved);
  close(sink);
  if (launchCount == 1)
    std::fputs(faultText.c_str(), stdout);
  return code;
}

cl_event failedEvent = nullptr;

void hookLaunches() {
  hooks.clEnqueueNDRangeKernel = [](cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                    const size_t *offset, const size_t *global, const size_t *local,
                                    cl_uint waitCount, const cl_event *waitList, cl_event *event) {
    const auto launch = [&] {
      return driver.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local,
                                           waitCount, waitList, event);
    };
    choosePatches(kernel);
    if (fires("skip-launch"))
      return event == nullptr ? CL_SUCCESS : driver.clEnqueueMarker(queue, event);
    const cl_int code = fires("print") ? replacePrintedText(queue, launch) : launch();
    if (event != nullptr && fires("fail-event"))
      failedEvent = *event;
    return code;
  };
  hooks.clGetEventInfo = [](cl_event event, cl_event_info property, size_t size, void *value,
                            size_t *sizeNeeded) {
    const cl_int code = driver.clGetEventInfo(event, property, size, value, sizeNeeded);
    if (event == failedEvent && property == CL_EVENT_COMMAND_EXECUTION_STATUS && value != nullptr)
      *static_cast<cl_int *>(value) = CL_OUT_OF_RESOURCES;
    return code;
  };
}

cl_int overrideBuild(cl_int code, cl_int failure) {
  return fires("fail-build") ? failure : fires("pass-build") ? CL_SUCCESS : code;
}

void hookBuilds() {
  hooks.clCreateProgramWithSource = [](cl_context context, cl_uint count, const char **strings,
                                       const size_t *lengths, cl_int *code) {
    std::string source;
    for (cl_uint index = 0; index < count; ++index)
      source += lengths != nullptr && lengths[index] != 0
                    ? std::string(strings[index], lengths[index])
                    : std::string(strings[index]);
    isArmed = source.find(sourceTrigger) != std::string::npos;
    if (fires("prepend"))
      source = faultText + '\n' + source;
    const char *text = source.c_str();
    return driver.clCreateProgramWithSource(context, 1, &text, nullptr, code);
  };
  hooks.clBuildProgram = [](auto... all) {
    return overrideBuild(driver.clBuildProgram(all...), CL_BUILD_PROGRAM_FAILURE);
  };
  hooks.clCompileProgram = [](auto... all) {
    return overrideBuild(driver.clCompileProgram(all...), CL_COMPILE_PROGRAM_FAILURE);
  };
}

void wrapCalls() {
#define WRAP(call) wrapCall<&cl_icd_dispatch::call>(#call, hooks.call)
  WRAP(clGetDeviceIDs);
  WRAP(clCreateContext);
  WRAP(clCreateCommandQueue);
  WRAP(clCreateProgramWithBinary);
  WRAP(clBuildProgram);
  WRAP(clLinkProgram);
  WRAP(clCreateKernel);
  WRAP(clCreateBuffer);
  WRAP(clSetKernelArg);
  WRAP(clEnqueueWriteBuffer);
  WRAP(clEnqueueNDRangeKernel);
  WRAP(clFinish);
  WRAP(clEnqueueReadBuffer);
#undef WRAP
}

} // namespace

// The parameters' names are those of Khronos's header.
extern "C" {

cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size, void *param_value,
                      size_t *param_value_size_ret) {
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

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret) {
  *num_entries_ret = std::min<cl_uint>(num_entries, sizeof hooks / sizeof(void *));
  std::memcpy(&driver, target_dispatch, *num_entries_ret * sizeof(void *));
  hooks = driver;
  if (fault == "patch") // it makes reads blocking, which hangs behind a user event
    hookMemory();
  hookLaunches();
  hookBuilds();
  wrapCalls();
  hookHostPart(fault, environment("CLFAULT_LOG"), hooks);
  *layer_dispatch_ret = &hooks;
  return CL_SUCCESS;
}
}
