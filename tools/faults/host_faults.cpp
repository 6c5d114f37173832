#include "host_faults.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <fstream>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace {

std::string fault, logFile;
cl_icd_dispatch next;
const std::atomic<bool> *isHostRunning = nullptr;

// Called where a fault can act. `trace` notes each such place, and lets nothing act.
bool fires(const char *action, const char *call) {
  const std::string name = std::string(action) + ':' + call;
  if (fault == name || fault == "trace")
    std::ofstream(logFile, std::ios::app) << name + '\n';
  return fault == name;
}

// The bytes that a read or a map hands to the host.
struct Box {
  void *start;
  std::array<size_t, 3> size; // bytes in a row, rows, slices
  size_t rowPitch = 0, slicePitch = 0;

  void fillInPitches() {
    rowPitch = rowPitch != 0 ? rowPitch : size[0];
    slicePitch = slicePitch != 0 ? slicePitch : rowPitch * size[1];
  }
};

Box boxOfImage(cl_mem image, void *start, const size_t *region, size_t row, size_t slice) {
  size_t pixel = 0;
  cl_mem_object_type type = 0;
  next.clGetImageInfo(image, CL_IMAGE_ELEMENT_SIZE, sizeof pixel, &pixel, nullptr);
  next.clGetMemObjectInfo(image, CL_MEM_TYPE, sizeof type, &type, nullptr);
  if (type == CL_MEM_OBJECT_IMAGE1D_ARRAY)
    return {start, {pixel * region[0], 1, region[1]}, row, slice};
  return {start, {pixel * region[0], region[1], region[2]}, row, slice};
}

// Each read gets another change, so that two of them do not agree either.
void corrupt(Box box) {
  static unsigned count = 0;
  const unsigned change = 0x40 + count++ % 0x40;
  box.fillInPitches();
  for (size_t slice = 0; slice < box.size[2]; ++slice)
    for (size_t row = 0; row < box.size[1]; ++row) {
      auto *first =
          static_cast<unsigned char *>(box.start) + slice * box.slicePitch + row * box.rowPitch;
      for (unsigned char &byte : std::span(first, box.size[0]))
        byte += change;
    }
}

// To wait for a read would hang behind a user event. Its bytes change when the host can first know
// that they have come: as a call returns, or as a callback starts.
std::recursive_mutex readsLock;
std::vector<std::pair<cl_event, Box>> reads;

void corruptFinishedReads() {
  const std::lock_guard lock(readsLock);
  for (const auto &[event, box] : std::exchange(reads, {})) {
    cl_int status = CL_QUEUED;
    next.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
    if (status > CL_COMPLETE) {
      reads.emplace_back(event, box);
      continue;
    }
    if (status == CL_COMPLETE)
      corrupt(box);
    next.clReleaseEvent(event);
  }
}

// `enqueue` takes the place for an event, and returns the box if it succeeds.
void read(const char *call, cl_bool blocks, cl_event *wanted,
          const std::function<std::optional<Box>(cl_event *)> &enqueue) {
  const bool needsEvent = *isHostRunning && blocks == CL_FALSE && fault.ends_with(call);
  cl_event own = nullptr;
  const std::optional<Box> box = enqueue(wanted == nullptr && needsEvent ? &own : wanted);
  if (!box || !*isHostRunning || !fires("corrupt", call))
    return;
  const std::lock_guard lock(readsLock);
  if (blocks != CL_FALSE)
    return corrupt(*box);
  if (wanted != nullptr)
    next.clRetainEvent(own = *wanted);
  reads.emplace_back(own, *box);
}

std::optional<Box> boxIf(bool succeeded, const std::function<Box()> &box) {
  return succeeded ? std::optional(box()) : std::nullopt;
}

void hookReads(cl_icd_dispatch &hooks) {
  hooks.clEnqueueReadBuffer = [](cl_command_queue queue, cl_mem memory, cl_bool blocks,
                                 size_t offset, size_t size, void *data, cl_uint count,
                                 const cl_event *list, cl_event *wanted) {
    cl_int code = CL_SUCCESS;
    read("clEnqueueReadBuffer", blocks, wanted, [&](cl_event *event) {
      code =
          next.clEnqueueReadBuffer(queue, memory, blocks, offset, size, data, count, list, event);
      return boxIf(code == CL_SUCCESS, [&] { return Box{data, {size, 1, 1}}; });
    });
    return code;
  };
  hooks.clEnqueueReadBufferRect =
      [](cl_command_queue queue, cl_mem memory, cl_bool blocks, const size_t *from,
         const size_t *to, const size_t *region, size_t fromRow, size_t fromSlice, size_t row,
         size_t slice, void *data, cl_uint count, const cl_event *list, cl_event *wanted) {
        cl_int code = CL_SUCCESS;
        read("clEnqueueReadBufferRect", blocks, wanted, [&](cl_event *event) {
          code = next.clEnqueueReadBufferRect(queue, memory, blocks, from, to, region, fromRow,
                                              fromSlice, row, slice, data, count, list, event);
          return boxIf(code == CL_SUCCESS, [&] {
            Box box{data, {region[0], region[1], region[2]}, row, slice};
            box.fillInPitches();
            box.start =
                static_cast<char *>(data) + to[0] + to[1] * box.rowPitch + to[2] * box.slicePitch;
            return box;
          });
        });
        return code;
      };
  hooks.clEnqueueReadImage = [](cl_command_queue queue, cl_mem image, cl_bool blocks,
                                const size_t *origin, const size_t *region, size_t row,
                                size_t slice, void *data, cl_uint count, const cl_event *list,
                                cl_event *wanted) {
    cl_int code = CL_SUCCESS;
    read("clEnqueueReadImage", blocks, wanted, [&](cl_event *event) {
      code = next.clEnqueueReadImage(queue, image, blocks, origin, region, row, slice, data, count,
                                     list, event);
      return boxIf(code == CL_SUCCESS, [&] { return boxOfImage(image, data, region, row, slice); });
    });
    return code;
  };
  hooks.clEnqueueMapBuffer = [](cl_command_queue queue, cl_mem memory, cl_bool blocks,
                                cl_map_flags flags, size_t offset, size_t size, cl_uint count,
                                const cl_event *list, cl_event *wanted, cl_int *code) {
    void *data = nullptr;
    read("clEnqueueMapBuffer", blocks, wanted, [&](cl_event *event) {
      data = next.clEnqueueMapBuffer(queue, memory, blocks, flags, offset, size, count, list, event,
                                     code);
      return boxIf(data != nullptr && (flags & CL_MAP_READ) != 0, [&] {
        return Box{data, {size, 1, 1}};
      });
    });
    return data;
  };
  hooks.clEnqueueMapImage = [](cl_command_queue queue, cl_mem image, cl_bool blocks,
                               cl_map_flags flags, const size_t *origin, const size_t *region,
                               size_t *row, size_t *slice, cl_uint count, const cl_event *list,
                               cl_event *wanted, cl_int *code) {
    void *data = nullptr;
    read("clEnqueueMapImage", blocks, wanted, [&](cl_event *event) {
      data = next.clEnqueueMapImage(queue, image, blocks, flags, origin, region, row, slice, count,
                                    list, event, code);
      return boxIf(data != nullptr && row != nullptr && (flags & CL_MAP_READ) != 0, [&] {
        return boxOfImage(image, data, region, *row, slice == nullptr ? 0 : *slice);
      });
    });
    // Any other pitch is needed to find the pixels.
    if (data != nullptr && slice != nullptr && *slice == 0 && *isHostRunning &&
        fires("corrupt", "clEnqueueMapImage"))
      *slice = 1;
    return data;
  };
}

void hookEventCallbacks(cl_icd_dispatch &hooks) {
  using Function = void(CL_CALLBACK *)(cl_event, cl_int, void *);
  using Callback = std::pair<Function, void *>;
  hooks.clSetEventCallback = [](cl_event event, cl_int when, Function function, void *data) {
    if (function == nullptr || !fault.starts_with("corrupt:clEnqueue"))
      return next.clSetEventCallback(event, when, function, data);
    const Function relay = [](cl_event event, cl_int status, void *callback) {
      if (*isHostRunning)
        corruptFinishedReads();
      const auto [function, data] = *static_cast<Callback *>(callback);
      function(event, status, data);
    };
    // Never freed, since a faulty driver calls twice.
    return next.clSetEventCallback(event, when, relay, new Callback(function, data));
  };
}

// Zero becomes one and all else zero, which turns a count, a status, a flag, a handle and a text
// into another. Times are complemented, which reverses their order.
void corruptAnswer(std::string_view call, std::span<unsigned char> answer) {
  const bool isZero = std::ranges::all_of(answer, [](unsigned char byte) { return byte == 0; });
  for (unsigned char &byte : answer)
    byte = call == "clGetEventProfilingInfo" ? ~byte : isZero && &byte == answer.data() ? 1 : 0;
}

template <typename Last, typename... Arguments> constexpr bool endsIn = false;
template <typename... Last, typename... Arguments>
requires(sizeof...(Arguments) >=
         sizeof...(Last)) constexpr bool endsIn<std::tuple<Last...>, Arguments...> =
    []<size_t... at>(std::index_sequence<at...>) {
  return (std::is_same_v<Last, std::tuple_element_t<sizeof...(Arguments) - sizeof...(Last) + at,
                                                    std::tuple<Arguments...>>> &&
          ...);
}
(std::index_sequence_for<Last...>());

template <size_t place, typename... Arguments> auto &fromEnd(std::tuple<Arguments...> &all) {
  return std::get<sizeof...(Arguments) - place>(all);
}

template <typename Type>
constexpr bool isCallback = std::is_function_v<std::remove_pointer_t<Type>>;

template <typename... Arguments>
cl_int query(const char *call, cl_int (*function)(Arguments...), std::tuple<Arguments...> all) {
  size_t ownSize = 0;
  size_t *&size = fromEnd<1>(all);
  size = size == nullptr && fault.ends_with(call) ? &ownSize : size;
  const cl_int code = std::apply(function, all);
  if constexpr (std::is_same_v<std::tuple_element_t<0, decltype(all)>, cl_program>)
    if (fromEnd<4>(all) == CL_PROGRAM_BINARIES) // the answer's place holds the host's own pointers
      return code;
  if (code != CL_SUCCESS || !fires("corrupt", call))
    return code;
  if (auto *answer = static_cast<unsigned char *>(fromEnd<2>(all)))
    corruptAnswer(call, {answer, std::min(*size, fromEnd<3>(all))});
  else
    ++*size;
  return code;
}

// The faults that depend on what kind of call it is, which its parameters tell.
template <typename Result, typename... Arguments>
Result perform(const char *call, Result (*function)(Arguments...), std::tuple<Arguments...> all) {
  const std::string_view name = call;
  if ((name == "clFinish" || name == "clWaitForEvents") && fires("skip", call))
    return {};
  if constexpr (endsIn<std::tuple<size_t, void *, size_t *>, Arguments...>) {
    return query(call, function, all);
  } else if constexpr (endsIn<std::tuple<cl_uint, const cl_event *, cl_event *>, Arguments...>) {
    if (name != "clEnqueueMarkerWithWaitList" && fires("skip", call))
      return next.clEnqueueMarkerWithWaitList(std::get<0>(all), fromEnd<3>(all), fromEnd<2>(all),
                                              fromEnd<1>(all));
  } else if constexpr (endsIn<std::tuple<cl_uint *>, Arguments...>) { // a list and its length
    const cl_int code = std::apply(function, all);
    if (cl_uint *count = fromEnd<1>(all);
        code == CL_SUCCESS && count != nullptr && fires("corrupt", call))
      *count = *count == 0 ? 1 : 0;
    return code;
  } else if constexpr ((isCallback<Arguments> || ...)) {
    constexpr size_t place = std::is_pointer_v<Result> ? 3 : 2;
    if (fromEnd<place>(all) != nullptr && !name.starts_with("clCreateContext") &&
        fires("drop", call)) {
      if (name.starts_with("clSet"))
        return {};
      fromEnd<place>(all) = nullptr;
      fromEnd<place - 1>(all) = nullptr;
    }
  }
  return std::apply(function, all);
}

template <typename Result, typename... Arguments>
Result answer(const char *call, Result (*function)(Arguments...), std::tuple<Arguments...> all) {
  const auto judged = [&](cl_int code) {
    corruptFinishedReads();
    if (code == CL_SUCCESS)
      return fires("refuse", call) ? CL_OUT_OF_RESOURCES : code;
    return fires("accept", call) ? CL_SUCCESS : code;
  };
  if constexpr (std::is_same_v<Result, cl_int>) {
    return judged(perform(call, function, all));
  } else {
    Result object = perform(call, function, all);
    if constexpr (endsIn<std::tuple<cl_int *>, Arguments...>) {
      if (cl_int *code = fromEnd<1>(all))
        *code = judged(*code);
      return object;
    } else {
      return object != nullptr && fires("refuse", call) ? nullptr : object;
    }
  }
}

template <auto entry, typename Result, typename... Arguments>
void wrap(cl_icd_dispatch &hooks, const char *call, Result (*function)(Arguments...)) {
  static const char *const name = call;
  static const auto inner = function;
  if (function != nullptr)
    hooks.*entry = [](Arguments... arguments) {
      return *isHostRunning ? answer(name, inner, std::tuple(arguments...)) : inner(arguments...);
    };
}

} // namespace

bool hookHostPart(const std::string &chosenFault, const std::string &log, cl_icd_dispatch &hooks) {
  constexpr std::array actions{"trace", "corrupt", "skip", "drop", "accept", "refuse"};
  isHostRunning = static_cast<std::atomic<bool> *>(dlsym(RTLD_DEFAULT, "clrun_host_is_running"));
  if (isHostRunning == nullptr ||
      std::ranges::count(actions, chosenFault.substr(0, chosenFault.find(':'))) == 0)
    return false;
  fault = chosenFault;
  logFile = log;
  next = hooks;
  hookReads(hooks);
  hookEventCallbacks(hooks);
#define CALL(name) wrap<&cl_icd_dispatch::name>(hooks, #name, hooks.name);
#include "host_calls.inc"
#undef CALL
  return true;
}
