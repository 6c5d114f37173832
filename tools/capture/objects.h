// Follows kernels with their arguments, memory objects, samplers and queues.
#pragma once

#include "capture/programs.h"
#include "capture/registry.h"

namespace capture {

struct Argument {
  const char *obstacle = "an argument is unset, or was set by an extension";
  size_t size = 0;
  std::string value{}; // empty for a null pointer
};

struct Kernel {
  std::string name;
  std::shared_ptr<const Program> program;
  const char *obstacle = nullptr;
  std::vector<Argument> arguments{};
};

inline auto &kernels = *new Registry<cl_kernel, Kernel>;
// Each with why it cannot be captured, or null.
inline auto &memories = *new Registry<cl_mem, const char *>;
inline auto &samplers = *new Registry<cl_sampler, const char *>;
inline auto &queues = *new Registry<cl_command_queue, cl_context>;

void hookObjects(cl_icd_dispatch &hooks);

} // namespace capture
