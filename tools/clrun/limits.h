// What a device may lack. Only the device's own answers show a limit, never an error code: a
// test that meets a limit is skipped, so a wrong one would hide a bug.
#pragma once

#include "clrun/plan.h"
#include "support/program.h"

namespace clregress {

// Each fails with the cause Limit, or returns.

// Before anything is built or allocated.
void checkDeviceLimits(const Device &device, const Plan &plan);
void checkWorkGroup(const Device &device, const std::vector<size_t> &local);

// These ask only after the driver has refused, since many do more than they promise.
void checkRefusedBuild(const Device &device, const Plan &plan, std::string_view code);
void checkRefusedImage(const Session &session, const Image &image);
void checkRefusedLaunch(const Device &device, const cl::Kernel &kernel, const Plan &plan,
                        const Launch &launch, const std::vector<size_t> &local);

} // namespace clregress
