#include "capture/launch.h"

#include "capture/device.h"
#include "capture/ledger.h"
#include "capture/objects.h"
#include "capture/pause.h"
#include "capture/snapshot.h"
#include "support/text.h"

#include <fnmatch.h>

#include <cinttypes>
#include <cstring>
#include <map>
#include <utility>

namespace capture {
namespace {

auto &wantedKernels = *new std::vector<std::string>;
auto &wantedLaunches = *new std::vector<std::pair<uint64_t, uint64_t>>;

struct Request {
  cl_command_queue queue;
  cl_kernel kernel;
  cl_uint dimensions;
  const size_t *offset, *global, *local;
  cl_uint waitCount;
  const cl_event *waits;
};

uint64_t keyOf(const Kernel &kernel) {
  return kernel.program->hash * 31 + std::hash<std::string>()(kernel.name);
}

// Null once the launch has taken one of its kernel's turns.
const char *whyLeftOut(const Kernel &kernel, uint64_t number) {
  const auto holdsNumber = [&](auto range) {
    return range.first <= number && number <= range.second;
  };
  const auto matchesName = [&](const std::string &pattern) {
    return fnmatch(pattern.c_str(), kernel.name.c_str(), 0) == 0;
  };
  if (!wantedLaunches.empty() && std::ranges::none_of(wantedLaunches, holdsNumber))
    return "not chosen by --launch";
  if (!wantedKernels.empty() && std::ranges::none_of(wantedKernels, matchesName))
    return "not chosen by --kernel";
  if (kernel.obstacle != nullptr)
    return kernel.obstacle;
  for (const Argument &argument : kernel.arguments)
    if (argument.obstacle != nullptr)
      return argument.obstacle;
  return takeTurn(keyOf(kernel)) ? nullptr : "over --per-kernel";
}

template <typename Handle> Handle handleIn(const Argument &argument) {
  void *handle = nullptr;
  if (argument.value.size() == sizeof handle)
    std::memcpy(&handle, argument.value.data(), sizeof handle);
  return static_cast<Handle>(handle);
}

Record describeSampler(cl_sampler sampler) {
  const auto mode = [&](cl_sampler_info name) {
    return ask<cl_uint>(driver.clGetSamplerInfo, sampler, name);
  };
  return Record()
      .number("normalized", mode(CL_SAMPLER_NORMALIZED_COORDS))
      .number("addressing", mode(CL_SAMPLER_ADDRESSING_MODE))
      .number("filter", mode(CL_SAMPLER_FILTER_MODE));
}

void describeParameter(Record &record, cl_kernel kernel, cl_uint index) {
  const auto query = driver.clGetKernelArgInfo;
  record.bytes("name", askText(query, kernel, index, CL_KERNEL_ARG_NAME))
      .bytes("type", askText(query, kernel, index, CL_KERNEL_ARG_TYPE_NAME))
      .number("space", ask<cl_uint>(query, kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER))
      .number("access", ask<cl_uint>(query, kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER))
      .number("qualifiers", ask<cl_ulong>(query, kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER));
}

// The launch may depend on commands that the application would flush only later.
void flushQueues(cl_context context) {
  std::vector<cl_command_queue> found;
  queues.forEach([&](cl_command_queue queue, cl_context owner) {
    if (owner == context && driver.clRetainCommandQueue(queue) == CL_SUCCESS)
      found.push_back(queue);
  });
  for (cl_command_queue queue : found) {
    driver.clFlush(queue);
    driver.clReleaseCommandQueue(queue);
  }
}

// Holds a share of the limit on disk use, and gives back what no new file has taken.
struct Reservation {
  uint64_t reserved = 0, used = 0;
  ~Reservation() { returnBytes(reserved - std::min(used, reserved)); }
};

class Recording {
public:
  // Leaves all that the launch starts from on the disk.
  Recording(const Request &request, const Kernel &kernel, uint64_t number)
      : queue(request.queue), name("launch-" + std::to_string(number) + ".json"),
        context(ask<cl_context>(driver.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT)) {
    if (context == nullptr || request.global == nullptr || request.dimensions - 1 > 2 ||
        (request.waitCount == 0) != (request.waits == nullptr))
      throw NotCaptured("the call is not valid, or has no global size");
    const OwnCalls own;
    describe(request, kernel);
    record.number("number", number);
    uint64_t most = disk.used = record.text().size();
    for (const auto &[handle, memory] : passed)
      most += 2 * memory.bytes();
    if (!reserveBytes(most))
      throw NotCaptured("over --max-size");
    disk.reserved = most;
    const uint64_t recordBytes = std::exchange(disk.used, 0);

    pause.emplace(context);
    flushQueues(context);
    if (request.waitCount != 0)
      check(driver.clWaitForEvents(request.waitCount, request.waits), "clWaitForEvents");
    check(driver.clFinish(queue), "clFinish");
    record.records("before", saveMemories()).save(name, true);
    disk.used += recordBytes;
  }

  // `code` is what the driver answered to the launch.
  void finish(cl_int code, cl_event event) {
    const OwnCalls own;
    try {
      if (code == CL_SUCCESS) {
        code = driver.clFinish(queue);
        code = std::min(
            code, ask<cl_int>(driver.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS));
      }
      if (code == CL_SUCCESS)
        record.records("after", saveMemories());
      record.number("error", code).save(name, false);
    } catch (const std::exception &) {
      removeRecord(name); // it would read as a launch that never ended
      throw;
    }
  }

private:
  void describe(const Request &request, const Kernel &kernel) {
    auto *device = ask<cl_device_id>(driver.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    const bool tellsParameters =
        askText(driver.clGetDeviceInfo, device, CL_DEVICE_VERSION) >= "OpenCL 1.2";
    std::vector<Record> arguments;
    for (const Argument &argument : kernel.arguments) {
      Record &each = arguments.emplace_back();
      each.number("size", argument.size).bytes("value", argument.value);
      if (tellsParameters)
        describeParameter(each, request.kernel, arguments.size() - 1);
      auto *handle = handleIn<cl_mem>(argument);
      if (const auto obstacle = memories.find(handle)) {
        if (*obstacle != nullptr)
          throw NotCaptured(*obstacle);
        each.record("memory", passed.try_emplace(handle, handle).first->second.record());
      } else if (samplers.find(handleIn<cl_sampler>(argument))) {
        each.record("sampler", describeSampler(handleIn<cl_sampler>(argument)));
      }
    }
    record.bytes("kernel", kernel.name)
        .record("program", kernel.program->record())
        .record("device", describeDevice(device))
        .numbers("global", request.global, request.dimensions)
        .numbers("local", request.local, request.dimensions)
        .numbers("offset", request.offset, request.dimensions)
        .records("arguments", arguments);
  }

  std::vector<Record> saveMemories() {
    std::vector<Record> contents;
    for (const auto &[handle, memory] : passed)
      contents.emplace_back()
          .number("handle", reinterpret_cast<intptr_t>(handle))
          .bytes("file", memory.save(queue, disk.used));
    return contents;
  }

  cl_command_queue queue;
  std::string name;
  cl_context context;
  Record record;
  std::map<cl_mem, Memory> passed;
  Reservation disk;
  std::optional<Pause> pause;
};

// `enqueue` makes the application's own call, once, whatever happens to the capture.
template <typename Enqueue>
cl_int launch(const Request &request, cl_event *result, Enqueue enqueue) {
  const uint64_t number = takeLaunchNumber();
  bool isKnown = false;
  std::optional<Kernel> chosen;
  kernels.with(request.kernel, [&](const Kernel &kernel) {
    isKnown = true;
    if (const char *why = whyLeftOut(kernel, number))
      noteLeftOut(kernel.name, why, number);
    else
      chosen = kernel;
  });
  if (!isKnown)
    noteLeftOut("a kernel", "the layer did not see it being made", number);
  if (!chosen)
    return enqueue(result);

  std::optional<Recording> recording;
  try {
    recording.emplace(request, *chosen, number);
  } catch (const std::exception &why) {
    returnTurn(keyOf(*chosen));
    noteLeftOut(chosen->name, why.what(), number);
    return enqueue(result);
  }
  cl_event own = nullptr;
  cl_event *event = result != nullptr ? result : &own;
  const cl_int code = enqueue(event);
  try {
    recording->finish(code, code == CL_SUCCESS ? *event : nullptr);
  } catch (const std::exception &why) {
    noteLeftOut(chosen->name, why.what(), number);
  }
  if (code == CL_SUCCESS && own != nullptr)
    driver.clReleaseEvent(own);
  return code;
}

// What such a function launches does not come through the loader.
void *noteExtension(const char *name, void *function) {
  const std::string_view text = name == nullptr ? "" : name;
  if (function != nullptr && text.starts_with("clCommandNDRangeKernel"))
    noteLeftOut(text, "the application looks it up; no layer sees launches in a command buffer", 0);
  return function;
}

} // namespace

void hookLaunches(cl_icd_dispatch &hooks, const char *kernelFilter, const char *launchFilter) {
  for (const std::string_view pattern : clregress::split(kernelFilter, '\n'))
    if (!pattern.empty())
      wantedKernels.emplace_back(pattern);
  for (const std::string_view range : clregress::split(launchFilter, '\n'))
    if (uint64_t first = 0, last = 0;
        std::sscanf(std::string(range).c_str(), "%" SCNu64 " %" SCNu64, &first, &last) == 2)
      wantedLaunches.emplace_back(first, last);

  hooks.clEnqueueNDRangeKernel = [](cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                    const size_t *offset, const size_t *global, const size_t *local,
                                    cl_uint waitCount, const cl_event *waits, cl_event *result) {
    return launch({queue, kernel, dimensions, offset, global, local, waitCount, waits}, result,
                  [&](cl_event *event) {
                    return driver.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global,
                                                         local, waitCount, waits, event);
                  });
  };
  hooks.clEnqueueTask = [](cl_command_queue queue, cl_kernel kernel, cl_uint waitCount,
                           const cl_event *waits, cl_event *result) {
    const size_t one = 1;
    return launch({queue, kernel, 1, nullptr, &one, &one, waitCount, waits}, result,
                  [&](cl_event *event) {
                    return driver.clEnqueueTask(queue, kernel, waitCount, waits, event);
                  });
  };
  hooks.clGetExtensionFunctionAddress = [](const char *name) {
    return noteExtension(name, driver.clGetExtensionFunctionAddress(name));
  };
  hooks.clGetExtensionFunctionAddressForPlatform = [](cl_platform_id platform, const char *name) {
    return noteExtension(name, driver.clGetExtensionFunctionAddressForPlatform(platform, name));
  };
}

} // namespace capture
