// A buffer or an image: its shape, and its content at one moment.
#pragma once

#include "capture/driver.h"
#include "capture/store.h"

#include <array>

namespace capture {

class Memory {
public:
  explicit Memory(cl_mem handle);

  [[nodiscard]] size_t bytes() const { return elementBytes * region[0] * region[1] * region[2]; }
  [[nodiscard]] Record record() const;
  // Returns the name of the data file. The queue must be idle.
  std::string save(cl_command_queue queue, uint64_t &newBytes) const;

private:
  using Triple = std::array<size_t, 3>;
  void read(cl_command_queue queue, cl_mem staging, Triple origin, Triple part, char *to) const;

  cl_mem handle;
  cl_mem_object_type type;
  cl_mem_flags flags;
  size_t elementBytes = 1;
  Triple region{1, 1, 1};
};

} // namespace capture
