// A buffer or image on the device, with guard bytes behind a buffer.
#pragma once

#include "clrun/plan.h"
#include "support/program.h"

namespace clregress {

class Memory {
public:
  // Guards of different `seed` differ, so that copying one past the end shows too.
  Memory(const Session &session, const Variable &variable, bool guarded, size_t seed);

  void write(const Bytes &data) const;
  [[nodiscard]] Bytes read() const;
  void checkGuard() const;
  // The object for a kernel's argument.
  [[nodiscard]] cl::Memory object(const std::optional<Slice> &slice) const;

private:
  void createImage(const Image &shape, cl_mem_flags flags, void *host);
  void writeBuffer(size_t offset, const Bytes &data) const;
  [[nodiscard]] Bytes readBuffer(size_t offset, size_t size) const;

  const Session &session;
  const Variable &variable;
  Bytes guard;
  Bytes hostStorage; // outlives the objects below, which may use it
  cl::Buffer buffer;
  cl::Memory image;
  std::array<size_t, 3> region{1, 1, 1};
};

} // namespace clregress
