// A device as JSON, for --describe-device.
#pragma once

#include "support/device.h"

namespace clregress {

// Asks in a process of its own.
std::string describeDevice(const DeviceChoice &choice, double timeoutSeconds);

} // namespace clregress
