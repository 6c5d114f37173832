// The ways to a built program.
#pragma once

#include "support/device.h"

#include <string>
#include <vector>

namespace clregress {

// The compiler or linker refused cleanly.
struct BuildFailure : Failure {
  BuildFailure(const Failure &failure, std::string log) : Failure(failure), log(std::move(log)) {}
  // The same failure, with more words after its own.
  [[nodiscard]] Failure with(std::string_view words) const {
    Failure longer(kind, fmt::format("{}{}", what(), words));
    longer.call = call;
    longer.error = error;
    return longer;
  }
  std::string log;
  std::optional<Failure> noLog; // why the driver gave none
};

// A device with the context and queue to use it.
struct Session {
  explicit Session(Device chosen);

  Device device;
  cl::Context context;
  cl::CommandQueue queue;
};

cl::Program buildSource(const Session &session, const std::string &source,
                        const std::string &options);
cl::Program buildBinary(const Session &session, const std::string &binary,
                        const std::string &options);
cl::Program buildSpirv(const Session &session, const std::string &module,
                       const std::string &options);
// Compiles the source once with each set of options, and links the objects.
cl::Program compileAndLink(const Session &session, const std::string &source,
                           const std::vector<std::string> &unitOptions,
                           const std::string &linkOptions);

std::string binaryOf(const cl::Program &program);

} // namespace clregress
