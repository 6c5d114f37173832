// Finds a launch's kernel and holds its parameters against the arguments.
#pragma once

#include "clrun/plan.h"
#include "support/device.h"

#include <set>

namespace clregress {

struct Parameter {
  std::string name, type;
  cl_kernel_arg_address_qualifier space = 0;
};

// Nothing if the driver does not tell.
std::optional<Parameter> describeParameter(const Device &device, const cl::Kernel &kernel,
                                           cl_uint index);

// A mismatch is a usage failure: passed on, it would crash some drivers and be blamed on them.
cl::Kernel kernelFor(const Device &device, cl::Program program, const Plan &plan,
                     const Launch &launch);

// The --in variables that no launch can write. There is a kernel for each launch.
std::set<size_t> readOnlyInputs(const std::vector<cl::Kernel> &kernels, const Plan &plan);

} // namespace clregress
