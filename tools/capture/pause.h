// To capture a launch, the layer waits for the device where the application does not. That is safe
// only while the device waits for nothing that the application has yet to do.
#pragma once

#include "capture/driver.h"

namespace capture {

// While one exists, no other launch is captured, no user event or native kernel can appear, and the
// application's callbacks are put off. Throws NotCaptured where waiting could deadlock.
class Pause {
public:
  explicit Pause(cl_context context);
  Pause(const Pause &) = delete;
  ~Pause();
};

// While one exists, the application is not told of errors: they are in the layer's own calls.
class OwnCalls {
public:
  OwnCalls();
  OwnCalls(const OwnCalls &) = delete;
  ~OwnCalls();
};

void hookWaits(cl_icd_dispatch &hooks);

} // namespace capture
