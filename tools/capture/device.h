// What it takes to find a device again from another process.
#pragma once

#include "capture/driver.h"
#include "capture/store.h"

namespace capture {

// Null if the context is not valid.
cl_device_id firstDeviceOf(cl_context context);
Record describeDevice(cl_device_id device);

} // namespace capture
