#include "clrun/host.h"

#include "clrun/host_crash.h"
#include "clrun/host_source.h"
#include "support/files.h"
#include "support/text.h"

#include <dlfcn.h>
#include <unistd.h>

#include <atomic>

// The fault layer tells the host part's calls from clrun's by this.
std::atomic<bool> clrun_host_is_running;

namespace clregress {

HostPart::HostPart(const Plan &plan) : plan(plan), source(readSource(plan.file)) {
  if (source.find("CLRUN_HOST") == std::string::npos)
    fail(Kind::Usage, "{} has no host part: --host needs an #ifdef CLRUN_HOST", quote(plan.file));
  progress[0] = Progress::None;
}

bool HostPart::needsProgram() const {
  return !plan.binary.empty() || !plan.spirv.empty() || hasKernels(source);
}

void HostPart::startCompiling() {
  if (!plan.hostLibrary.empty())
    return;
  // A folder for each attempt, since an earlier one may have been cut short.
  const std::filesystem::path folder = scratch.path() / std::to_string(getpid());
  create_directory(folder);
  compiler.emplace(plan.file, source, folder);
}

void *HostPart::load() {
  progress[0] = Progress::Awaited;
  enterStage("compilation of the host part");
  const auto path = compiler ? compiler->finish() : std::filesystem::absolute(plan.hostLibrary);
  void *library = dlopen(path.c_str(), RTLD_NOW);
  if (library == nullptr)
    fail(Kind::Usage, "the host part of {} does not load: {}", quote(plan.file), dlerror());
  void *function = dlsym(library, "host");
  if (function == nullptr)
    fail(Kind::Usage, "the host part of {} defines no function 'host'", quote(plan.file));
  progress[0] = Progress::Loaded;
  return function;
}

void HostPart::call(const Session &session, const cl::Program &program, std::FILE *output) {
  void *function = load();
  enterStage("the host part");
  blameOwnCrashes(function);
  // Unbuffered, so that a crash loses nothing and a kernel's printf text keeps its place.
  std::fflush(stdout);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  dup2(fileno(output), STDOUT_FILENO);
  clrun_host_is_running = true;
  reinterpret_cast<void (*)(cl_device_id, cl_context, cl_command_queue, cl_program)>(function)(
      session.device.handle(), session.context(), session.queue(), program());
  clrun_host_is_running = false;
  if (std::ferror(stdout) != 0)
    fail(Kind::Usage, "cannot write the output");
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

void HostPart::runWithoutDriver(const std::function<void()> &job) const {
  // A short --timeout is meant for the driver.
  constexpr double leastSeconds = 60;
  try {
    runIsolated(std::max(plan.timeout, leastSeconds), job);
  } catch (const Failure &failure) {
    throw Failure(Kind::Usage, failure.what());
  }
}

void HostPart::supervise(const std::function<void()> &run) {
  try {
    run();
  } catch (const Failure &failure) {
    if (progress[0] == Progress::Awaited)
      throw Failure(Kind::Usage, failure.what());
    if (progress[0] == Progress::None && failure.kind != Kind::Usage)
      runWithoutDriver([&] {
        startCompiling();
        load();
      });
    throw;
  }
}

void HostPart::save(const std::string &path) {
  runWithoutDriver([&] {
    enterStage("compilation of the host part");
    startCompiling();
    writeFile(path, readFile(compiler->finish()));
  });
}

} // namespace clregress

// What clrun-host.h leaves to the caller of host().
extern "C" {

[[noreturn]] void clrun_call_failed(const char *text, cl_int status, int line) {
  using namespace clregress;
  const std::string_view call = split(text, '(')[0];
  const std::string result = status == CL_SUCCESS ? "null and CL_SUCCESS" : errorName(status);
  endJob({Kind::Api, fmt::format("{} returned {} at line {}", call, result, line)});
}

[[noreturn]] void clrun_device_lacks(const char *what) {
  using namespace clregress;
  endJob({Kind::Device, fmt::format("the device lacks {}", what)});
}
}
