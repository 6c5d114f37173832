// What clrun tells the Python tools, so that they parse neither its flags nor its values.
#pragma once

#include "clrun/plan.h"

namespace clregress {

std::string planAsJson(Plan plan);

} // namespace clregress
