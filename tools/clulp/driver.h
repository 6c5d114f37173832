// Every OpenCL call of clulp. Each function runs in a process of its own, and throws a Failure.
#pragma once

#include "clulp/inputs.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace clregress {

// Also pins the settings to the device that it finds.
DeviceFacts queryDevice(Settings &settings);

// A built program. It exists only inside withProgram.
class Program {
public:
  Program() = default;
  Program(const Program &) = delete;
  Program &operator=(const Program &) = delete;
  virtual ~Program() = default;

  virtual void saveBinary(const std::filesystem::path &file) = 0;
  // Fills `answers` with all return values, then all second results.
  virtual void run(const Probe &probe, const Inputs &inputs, std::span<Bits> answers) = 0;

  // Runs a one-argument float kernel on all 2^32 inputs. `check` is called from `threads` threads
  // at once, with the bits of a chunk's first input and one array for each result.
  using Chunk = std::span<const std::span<const std::uint32_t>>;
  using Check = std::function<void(size_t thread, std::uint32_t first, Chunk results)>;
  virtual void sweep(const Probe &probe, size_t threads, const Check &check) = 0;
};

// `code` is source text or a binary.
void withProgram(const Settings &settings, Via via, const std::string &code,
                 const std::function<void(Program &)> &use);

// The same from source text. A binary is first made by another process, in `binaryFile`.
void withProgramFromSource(const Settings &settings, Via via, const std::string &source,
                           const std::filesystem::path &binaryFile,
                           const std::function<void(Program &)> &use);

} // namespace clregress
