// Follows programs from their source through builds, and keeps a build on disk while it runs.
#pragma once

#include "capture/driver.h"
#include "capture/store.h"

#include <memory>

namespace capture {

struct Unit {
  std::string source, options;
};

struct Program {
  const char *obstacle = nullptr; // why it cannot be captured
  std::string source{};           // as it was given
  std::vector<Unit> units{};      // once it is compiled, with includes opened
  bool isLinked = false;
  std::string linkOptions{};
  uint64_t hash = 0;

  [[nodiscard]] Record record() const;
};

// Never null. A later build makes a new one, so that a kernel keeps what it was made of.
std::shared_ptr<const Program> programOf(cl_program handle);

void hookPrograms(cl_icd_dispatch &hooks);

} // namespace capture
