// Which of a kernel's parameters it cannot write through, by its source text. Drivers do not
// always tell, and none tells of a const that is cast away. In doubt, a parameter is writable.
#pragma once

#include <string_view>
#include <vector>

namespace clregress {

// One answer for each of the kernel's `count` parameters.
std::vector<bool> readOnlyParameters(std::string_view source, std::string_view kernel,
                                     size_t count);

} // namespace clregress
