#include "capture/pause.h"

#include "capture/ledger.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <thread>

namespace capture {
namespace {

// A callback that takes longer may be waiting for the thread that waits for it.
constexpr std::chrono::milliseconds patience{250};

struct State {
  std::mutex mutex;
  std::condition_variable changed;
  bool isPaused = false;
  size_t runningCallbacks = 0;
  std::deque<std::function<void()>> putOff;
  std::map<cl_event, cl_context> openUserEvents;
  size_t openNativeKernels = 0;
  std::set<void *> atomicSvm; // through which a running kernel may wait for the host
};
State &state = *new State;

thread_local bool isInCallback = false;
thread_local bool isOwnCall = false;

// The caller has counted it as running.
void runCounted(const std::function<void()> &callback) {
  const bool wasInCallback = isInCallback;
  isInCallback = true;
  callback();
  isInCallback = wasInCallback;
  const std::lock_guard lock(state.mutex);
  --state.runningCallbacks;
  state.changed.notify_all();
}

// During a pause it could block the driver on a lock that the paused thread holds.
void runOrPutOff(std::function<void()> callback) {
  std::unique_lock lock(state.mutex);
  if (state.isPaused)
    return state.putOff.push_back(std::move(callback));
  ++state.runningCallbacks;
  lock.unlock();
  runCounted(callback);
}

std::unique_lock<std::mutex> awaitNoPause() {
  std::unique_lock lock(state.mutex);
  state.changed.wait(lock, [] { return !state.isPaused; });
  return lock;
}

template <typename Function> struct Callback {
  Function function;
  void *data;
};

void hookCallbacks(cl_icd_dispatch &hooks) {
  hooks.clSetEventCallback = [](cl_event event, cl_int when, auto function, void *data) {
    if (function == nullptr)
      return driver.clSetEventCallback(event, when, function, data);
    using Given = Callback<decltype(function)>;
    const auto relay = [](cl_event event, cl_int status, void *given) {
      runOrPutOff([=, callback = *static_cast<Given *>(given)] {
        callback.function(event, status, callback.data);
        driver.clReleaseEvent(event);
      });
      delete static_cast<Given *>(given);
    };
    // The event must last until a callback that is put off has run.
    if (const cl_int code = driver.clRetainEvent(event); code != CL_SUCCESS)
      return code;
    auto *given = new Given{function, data};
    const cl_int code = driver.clSetEventCallback(event, when, relay, given);
    if (code != CL_SUCCESS) {
      driver.clReleaseEvent(event);
      delete given;
    }
    return code;
  };
  hooks.clSetMemObjectDestructorCallback = [](cl_mem memory, auto function, void *data) {
    if (function == nullptr)
      return driver.clSetMemObjectDestructorCallback(memory, function, data);
    using Given = Callback<decltype(function)>;
    const auto relay = [](cl_mem memory, void *given) {
      runOrPutOff([=, callback = *static_cast<Given *>(given)] {
        callback.function(memory, callback.data);
      });
      delete static_cast<Given *>(given);
    };
    return driver.clSetMemObjectDestructorCallback(memory, relay, new Given{function, data});
  };
}

using ErrorHandler = void (*)(const char *, const void *, size_t, void *);

void relayError(const char *text, const void *detail, size_t size, void *given) {
  const auto *callback = static_cast<Callback<ErrorHandler> *>(given);
  if (!isOwnCall)
    callback->function(text, detail, size, callback->data);
}

void interpose(ErrorHandler &handler, void *&data) {
  if (handler == nullptr)
    return;
  data = new Callback<ErrorHandler>{handler, data};
  handler = relayError;
}

void closeNativeKernel() {
  const std::lock_guard lock(state.mutex);
  --state.openNativeKernels;
}

} // namespace

Pause::Pause(cl_context context) {
  if (isInCallback)
    throw NotCaptured("it is launched from a callback, where waiting could deadlock");
  std::unique_lock lock(state.mutex);
  do {
    state.changed.wait(lock, [] { return !state.isPaused; });
    if (!state.changed.wait_for(lock, patience, [] { return state.runningCallbacks == 0; }))
      throw NotCaptured("a callback is still running, so waiting could deadlock");
  } while (state.isPaused);
  if (std::ranges::any_of(state.openUserEvents, [&](auto &each) { return each.second == context; }))
    throw NotCaptured("a user event is still open, so waiting could deadlock");
  if (state.openNativeKernels != 0)
    throw NotCaptured("a native kernel has not finished, so waiting could deadlock");
  if (!state.atomicSvm.empty())
    throw NotCaptured("the application holds SVM with atomics, so waiting could deadlock");
  state.isPaused = true;
}

Pause::~Pause() {
  std::unique_lock lock(state.mutex);
  state.isPaused = false;
  state.changed.notify_all();
  if (state.putOff.empty())
    return;
  state.runningCallbacks += state.putOff.size();
  std::thread([callbacks = std::move(state.putOff)] {
    std::ranges::for_each(callbacks, runCounted);
  }).detach();
  state.putOff.clear();
  // Applications count on a callback having run once its command has finished.
  state.changed.wait_for(lock, patience, [] { return state.runningCallbacks == 0; });
}

OwnCalls::OwnCalls() { isOwnCall = true; }
OwnCalls::~OwnCalls() { isOwnCall = false; }

void hookWaits(cl_icd_dispatch &hooks) {
  hookCallbacks(hooks);
  hooks.clCreateUserEvent = [](cl_context context, cl_int *code) {
    cl_event event = driver.clCreateUserEvent(context, code);
    if (const auto lock = awaitNoPause(); event != nullptr)
      state.openUserEvents[event] = context;
    return event;
  };
  hooks.clSetUserEventStatus = [](cl_event event, cl_int status) {
    // First, since the call may let another thread go on to its next launch or user event.
    if (const std::lock_guard lock(state.mutex); status <= CL_COMPLETE)
      state.openUserEvents.erase(event);
    return driver.clSetUserEventStatus(event, status);
  };
  hooks.clEnqueueNativeKernel = [](cl_command_queue queue, auto function, void *block, size_t size,
                                   cl_uint count, const cl_mem *memories, const void **places,
                                   cl_uint waitCount, const cl_event *waits, cl_event *result) {
    noteLeftOut("clEnqueueNativeKernel", "it runs host code", 0);
    if (const auto lock = awaitNoPause())
      ++state.openNativeKernels;
    cl_event own = nullptr;
    cl_event *event = result != nullptr ? result : &own;
    const cl_int code = driver.clEnqueueNativeKernel(queue, function, block, size, count, memories,
                                                     places, waitCount, waits, event);
    if (code != CL_SUCCESS)
      closeNativeKernel();
    else
      driver.clSetEventCallback(
          *event, CL_COMPLETE, [](cl_event, cl_int, void *) { closeNativeKernel(); }, nullptr);
    if (own != nullptr)
      driver.clReleaseEvent(own);
    return code;
  };
  hooks.clSVMAlloc = [](cl_context context, cl_svm_mem_flags flags, auto... rest) {
    void *memory = driver.clSVMAlloc(context, flags, rest...);
    if (memory != nullptr && (flags & CL_MEM_SVM_ATOMICS) != 0)
      if (const auto lock = awaitNoPause())
        state.atomicSvm.insert(memory);
    return memory;
  };
  hooks.clSVMFree = [](cl_context context, void *memory) {
    if (const std::lock_guard lock(state.mutex); memory != nullptr)
      state.atomicSvm.erase(memory);
    driver.clSVMFree(context, memory);
  };
  hooks.clCreateContext = [](auto properties, cl_uint count, const cl_device_id *devices,
                             ErrorHandler handler, void *data, cl_int *code) {
    interpose(handler, data);
    return driver.clCreateContext(properties, count, devices, handler, data, code);
  };
  hooks.clCreateContextFromType = [](auto properties, cl_device_type type, ErrorHandler handler,
                                     void *data, cl_int *code) {
    interpose(handler, data);
    return driver.clCreateContextFromType(properties, type, handler, data, code);
  };
}

} // namespace capture
