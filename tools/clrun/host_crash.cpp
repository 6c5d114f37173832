#include "clrun/host_crash.h"

#include "support/process.h"

#include <dlfcn.h>
#include <execinfo.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>

namespace clregress {
namespace {

void *hostLibrary = nullptr;
std::array<struct sigaction, NSIG> earlierActions;

Dl_info placeOf(void *address) {
  Dl_info place{};
  dladdr(address, &place);
  return place;
}

bool isOneOf(const char *name, std::initializer_list<std::string_view> parts) {
  return name != nullptr && std::ranges::any_of(parts, [&](std::string_view part) {
           return std::string_view(name).find(part) != std::string_view::npos;
         });
}

// Whether the innermost code on this thread's stack, but for the C library's, is the host part's.
bool isInHostPart() {
  std::array<void *, 32> frames{};
  const void *clrun = placeOf(&hostLibrary).dli_fbase;
  for (void *frame : std::span(frames.data(), backtrace(frames.data(), frames.size()))) {
    const Dl_info place = placeOf(frame);
    if (place.dli_fbase == hostLibrary)
      return true;
    // The allocator only finds the damage, which anyone may have done.
    if (isOneOf(place.dli_sname, {"alloc", "free", "memalign"}))
      return false;
    if (place.dli_fbase != clrun &&
        !isOneOf(place.dli_fname, {"/libc.so", "/libm.so", "/libasan.so", "linux-vdso"}))
      return false;
  }
  return false;
}

void onSignal(int number, siginfo_t *cause, void *) {
  if (isInHostPart())
    endJob({Kind::Usage, fmt::format("SIG{} in the host part's own code", sigabbrev_np(number))});
  // A fault comes again on return, and meets the driver's own handler if there is one.
  sigaction(number, &earlierActions[number], nullptr);
  if (cause->si_code <= 0)
    std::raise(number);
}

void onExit() {
  if (isInHostPart())
    endJob({Kind::Usage, "the host part called exit; it must return from host"});
}

} // namespace

void blameOwnCrashes(void *function) {
  hostLibrary = placeOf(function).dli_fbase;
  isInHostPart(); // the first backtrace loads a library, which a handler must not
  static std::array<char, 1 << 16> spareStack; // for when the stack has overflowed
  const stack_t stack{.ss_sp = spareStack.data(), .ss_flags = 0, .ss_size = spareStack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
    sigaction(number, &action, &earlierActions[number]);
  std::atexit(onExit);
}

} // namespace clregress
