// How the tools end.
#pragma once

#include "support/failure.h"

#include <functional>
#include <optional>

namespace clregress {

// Runs `work`, and returns whatever it threw as a Failure.
std::optional<Failure> attempt(const std::function<void()> &work);

// Prints the failure, if any, as the last line of standard error. Returns the exit status.
int conclude(std::string_view tool, const std::optional<Failure> &failure);

} // namespace clregress
