// Faults in what the driver tells a test's host part. clrun's own calls are left alone.
#pragma once

#include <CL/cl_layer.h>

#include <string>

// Puts the fault in front of `hooks`, and returns true, if it is one of these.
bool hookHostPart(const std::string &fault, const std::string &log, cl_icd_dispatch &hooks);
