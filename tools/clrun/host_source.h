// What the text of a file with a host part tells.
#pragma once

#include <string_view>

namespace clregress {

// Whether the word `kernel`, or an #include that could hold it, stands outside comments, strings
// and the branches that only CLRUN_HOST selects.
bool hasKernels(std::string_view source);

} // namespace clregress
