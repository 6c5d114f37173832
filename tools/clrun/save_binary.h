// --save-binary, which replaces only another binary.
#pragma once

#include "clrun/plan.h"

namespace clregress {

void saveBinary(const Plan &plan, std::string_view binary);

} // namespace clregress
