// Cuts each distinct failure down to one call, confirms it on the driver, and writes it as a test.
#pragma once

#include "clulp/row.h"

#include <filesystem>

namespace clregress {

// Failures are distinct if they differ in builtin, type or status. Returns a line about each.
// Without `force`, a file that holds anything else is kept.
std::string emitTests(const Settings &settings, const DeviceFacts &device,
                      std::span<const Row> rows, const std::filesystem::path &folder, bool force);

} // namespace clregress
