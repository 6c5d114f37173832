// An OpenCL layer that injects one fault, to test the tests and the tools.
// docs/proof.md lists the faults and the variables that choose one.
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include "host_faults.h"

#include <CL/cl_layer.h>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>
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

bool isActive(const std::string &name) {
  return isArmed && ("," + fault + ",").find("," + name + ",") != std::string::npos;
}

// The loader ignores a wrong layer path silently, so a fault that fires says so.
bool fires(const std::string &name) {
  if (isActive(name))
    std::ofstream(environment("CLFAULT_LOG"), std::ios::app) << name << '\n';
  return isActive(name);
}

void crashAt(const std::string &place) {
  if (fires("crash:" + place)) {
    std::signal(SIGSEGV, SIG_DFL);
    std::raise(SIGSEGV);
  }
}

// Returns whether the call is to fail with an error.
bool misbehave(const std::string &call) {
  crashAt(call);
  if (fires("throw:" + call))
    throw std::runtime_error("the driver's exception");
  if (fires("daemon:" + call) && fork() == 0) {
    setsid();
    sleep(100);
    _exit(0);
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
      auto code = std::get<sizeof...(Arguments) - 1>(std::tuple(arguments...));
      if constexpr (std::is_same_v<decltype(code), cl_int *>)
        if (code != nullptr)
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

// Any other read stays as it is: to block would hang behind a user event.
cl_bool blocking(cl_mem memory, cl_bool asked) {
  return duePatches.contains(memory) ? CL_TRUE : asked;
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
    if (image != nullptr && description->buffer != nullptr)
      parents[image] = description->buffer;
    return image;
  };
  hooks.clEnqueueReadBuffer = [](cl_command_queue queue, cl_mem memory, cl_bool blocks,
                                 size_t offset, size_t size, void *data, auto... rest) {
    const cl_int code = driver.clEnqueueReadBuffer(queue, memory, blocking(memory, blocks), offset,
                                                   size, data, rest...);
    applyPatches(memory, offset, size, data);
    return code;
  };
  hooks.clEnqueueMapBuffer = [](cl_command_queue queue, cl_mem memory, cl_bool blocks,
                                cl_map_flags flags, size_t offset, size_t size, auto... rest) {
    void *data = driver.clEnqueueMapBuffer(queue, memory, blocking(memory, blocks), flags, offset,
                                           size, rest...);
    applyPatches(memory, offset, data == nullptr ? 0 : size, data);
    return data;
  };
  hooks.clEnqueueReadImage = [](cl_command_queue queue, cl_mem image, cl_bool blocks,
                                const size_t *origin, const size_t *region, size_t rowPitch,
                                size_t slicePitch, void *data, auto... rest) {
    const cl_int code = driver.clEnqueueReadImage(queue, image, blocking(image, blocks), origin,
                                                  region, rowPitch, slicePitch, data, rest...);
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

bool isInput(cl_kernel kernel, cl_uint index) {
  if (!faultText.empty())
    return faultText == std::to_string(index);
  const auto ask = [&](cl_kernel_arg_info property, auto value) {
    driver.clGetKernelArgInfo(kernel, index, property, sizeof value, &value, nullptr);
    return value;
  };
  const cl_uint space = ask(CL_KERNEL_ARG_ADDRESS_QUALIFIER, cl_uint{});
  return space == CL_KERNEL_ARG_ADDRESS_CONSTANT ||
         (space == CL_KERNEL_ARG_ADDRESS_GLOBAL &&
          ((ask(CL_KERNEL_ARG_TYPE_QUALIFIER, cl_bitfield{}) & CL_KERNEL_ARG_TYPE_CONST) != 0 ||
           ask(CL_KERNEL_ARG_ACCESS_QUALIFIER, cl_uint{}) == CL_KERNEL_ARG_ACCESS_READ_ONLY));
}

// Flips the first bit of a buffer or an image.
void clobber(cl_command_queue queue, cl_mem memory) {
  cl_mem_object_type type = 0;
  driver.clGetMemObjectInfo(memory, CL_MEM_TYPE, sizeof type, &type, nullptr);
  constexpr std::array<size_t, 3> origin{}, pixel{1, 1, 1};
  std::array<unsigned char, 16> bytes{};
  const auto copy = [&](auto ofBuffer, auto ofImage) {
    if (type == CL_MEM_OBJECT_BUFFER)
      ofBuffer(queue, memory, CL_TRUE, 0, 1, bytes.data(), 0, nullptr, nullptr);
    else
      ofImage(queue, memory, CL_TRUE, origin.data(), pixel.data(), 0, 0, bytes.data(), 0, nullptr,
              nullptr);
  };
  copy(driver.clEnqueueReadBuffer, driver.clEnqueueReadImage);
  bytes[0] ^= 1;
  copy(driver.clEnqueueWriteBuffer, driver.clEnqueueWriteImage);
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
    for (const auto &[key, memory] : arguments)
      if (isActive("clobber-input") && key.first == kernel && memory != nullptr &&
          isInput(kernel, key.second) && fires("clobber-input"))
        clobber(queue, memory);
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

bool isText(cl_uint property) {
  return (property >= CL_PLATFORM_PROFILE && property <= CL_PLATFORM_EXTENSIONS) ||
         (property >= CL_DEVICE_NAME && property <= CL_DEVICE_EXTENSIONS) ||
         property == CL_DEVICE_OPENCL_C_VERSION || property == CL_DEVICE_IL_VERSION;
}

// The bytes that take the place of the driver's own answer, if any do.
std::optional<std::string> falseAnswer(cl_uint property, const std::string &answer) {
  std::istringstream lines(isActive("device-info") ? faultText : "");
  for (std::string key, value; lines >> key; value.clear()) {
    std::getline(lines, value);
    if (std::stoul(key, nullptr, 16) != property || !fires("device-info"))
      continue;
    if (isText(property))
      return value.erase(0, 1) + '\0';
    std::istringstream numbers(value);
    std::string bytes;
    for (std::string word; numbers >> word;) {
      const cl_ulong number = std::stoull(word, nullptr, 0);
      bytes.append(reinterpret_cast<const char *>(&number), answer.size() == 4 ? 4 : sizeof number);
    }
    return bytes;
  }
  if (property != CL_DEVICE_EXTENSIONS || !isActive("hide-extension"))
    return std::nullopt;
  std::istringstream names(answer.substr(0, answer.find('\0')));
  std::string kept;
  for (std::string name; names >> name;)
    if (name != faultText || !fires("hide-extension"))
      kept += name + ' ';
  return kept + '\0';
}

// Puts `falseAnswer` in front of one of the clGet*Info calls.
template <auto entry, typename... Objects> void hookQuery() {
  hooks.*
      entry = [](Objects... objects, cl_uint property, size_t size, void *value, size_t *needed) {
    std::optional<std::string> answer;
    if (isActive("device-info") || isActive("hide-extension")) {
      size_t length = 0;
      (driver.*entry)(objects..., property, 0, nullptr, &length);
      std::string real(length, '\0');
      (driver.*entry)(objects..., property, length, real.data(), nullptr);
      answer = falseAnswer(property, real);
    }
    if (!answer)
      return (driver.*entry)(objects..., property, size, value, needed);
    if (needed != nullptr)
      *needed = answer->size();
    if (value != nullptr && answer->copy(static_cast<char *>(value), size) < answer->size())
      return CL_INVALID_VALUE;
    return CL_SUCCESS;
  };
}

// Every call that clrun makes.
void wrapCalls() {
#define WRAP(call) wrapCall<&cl_icd_dispatch::call>(#call, hooks.call)
  WRAP(clBuildProgram);
  WRAP(clCompileProgram);
  WRAP(clCreateBuffer);
  WRAP(clCreateCommandQueue);
  WRAP(clCreateContext);
  WRAP(clCreateImage);
  WRAP(clCreateImage2D);
  WRAP(clCreateImage3D);
  WRAP(clCreateKernel);
  WRAP(clCreateKernelsInProgram);
  WRAP(clCreateProgramWithBinary);
  WRAP(clCreateProgramWithIL);
  WRAP(clCreateProgramWithSource);
  WRAP(clCreateSampler);
  WRAP(clCreateSubBuffer);
  WRAP(clEnqueueMapBuffer);
  WRAP(clEnqueueNDRangeKernel);
  WRAP(clEnqueueReadBuffer);
  WRAP(clEnqueueReadImage);
  WRAP(clEnqueueUnmapMemObject);
  WRAP(clEnqueueWriteBuffer);
  WRAP(clEnqueueWriteImage);
  WRAP(clFinish);
  WRAP(clGetContextInfo);
  WRAP(clGetDeviceIDs);
  WRAP(clGetDeviceInfo);
  WRAP(clGetEventInfo);
  WRAP(clGetExtensionFunctionAddressForPlatform);
  WRAP(clGetKernelArgInfo);
  WRAP(clGetKernelInfo);
  WRAP(clGetKernelWorkGroupInfo);
  WRAP(clGetPlatformIDs);
  WRAP(clGetPlatformInfo);
  WRAP(clGetProgramBuildInfo);
  WRAP(clGetProgramInfo);
  WRAP(clGetSupportedImageFormats);
  WRAP(clLinkProgram);
  WRAP(clReleaseCommandQueue);
  WRAP(clReleaseContext);
  WRAP(clReleaseDevice);
  WRAP(clReleaseEvent);
  WRAP(clReleaseKernel);
  WRAP(clReleaseMemObject);
  WRAP(clReleaseProgram);
  WRAP(clReleaseSampler);
  WRAP(clRetainContext);
  WRAP(clRetainDevice);
  WRAP(clRetainKernel);
  WRAP(clRetainMemObject);
  WRAP(clRetainProgram);
  WRAP(clSetKernelArg);
  WRAP(clWaitForEvents);
#undef WRAP
}

} // namespace

// The parameters' names are those of Khronos's header.
extern "C" {

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret) {
  *num_entries_ret = std::min<cl_uint>(num_entries, sizeof hooks / sizeof(void *));
  std::memcpy(&driver, target_dispatch, *num_entries_ret * sizeof(void *));
  hooks = driver;
  *layer_dispatch_ret = &hooks;
  // The other hooks trust their arguments and take no lock, which only suits clrun's own calls.
  if (fault.empty() || hookHostPart(fault, environment("CLFAULT_LOG"), hooks))
    return CL_SUCCESS;
  hookMemory();
  hookLaunches();
  hookBuilds();
  hookQuery<&cl_icd_dispatch::clGetPlatformInfo, cl_platform_id>();
  hookQuery<&cl_icd_dispatch::clGetDeviceInfo, cl_device_id>();
  hookQuery<&cl_icd_dispatch::clGetKernelWorkGroupInfo, cl_kernel, cl_device_id>();
  wrapCalls();
  std::atexit([] { crashAt("exit"); });
  return CL_SUCCESS;
}
}
