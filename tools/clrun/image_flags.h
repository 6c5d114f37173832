// The values of --image and --sampler.
#pragma once

#include "clrun/plan.h"

namespace clregress {

// KIND,SIZE,ORDER,CHANNEL, for an image that must fill exactly `bytes`.
Image parseImage(std::string_view text, size_t bytes);
// COORDS,ADDRESSING,FILTER
Sampler parseSampler(std::string_view text);

// "RGBA-FLOAT", or empty if --image has no words for the format.
std::string formatWords(unsigned order, unsigned channel);

} // namespace clregress
