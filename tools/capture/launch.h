// Chooses the launches to capture, and records each before and after it runs.
#pragma once

#include "capture/driver.h"

namespace capture {

// Each filter is a list with one item on a line: patterns of names, and "FIRST LAST".
void hookLaunches(cl_icd_dispatch &hooks, const char *kernelFilter, const char *launchFilter);

} // namespace capture
