#include "clrun/signature.h"

#include "clrun/read_only.h"
#include "support/text.h"

#include <fmt/ranges.h>

namespace clregress {
namespace {

std::string nameOfKernel(const cl::Kernel &kernel) {
  return std::string(trim(kernel.getInfo<CL_KERNEL_FUNCTION_NAME>().c_str()));
}

std::vector<std::string> kernelNames(const Device &device, cl::Program &program) {
  std::vector<std::string> names;
  // Creating all kernels is the only way before 1.2, and some drivers crash in it.
  if (device.hasVersion(1, 2)) {
    const std::string list = program.getInfo<CL_PROGRAM_KERNEL_NAMES>();
    for (const std::string_view name : split(list.c_str(), ';'))
      if (!name.empty())
        names.emplace_back(name);
    return names;
  }
  std::vector<cl::Kernel> kernels;
  program.createKernels(&kernels);
  std::ranges::transform(kernels, std::back_inserter(names), nameOfKernel);
  return names;
}

cl::Kernel findKernel(const Device &device, cl::Program &program, const std::string &name) {
  try {
    if (!name.empty())
      return {program, name.c_str()};
  } catch (const cl::Error &error) {
    // If the program lists the kernel, the driver is at fault.
    if (error.err() != CL_INVALID_KERNEL_NAME ||
        std::ranges::count(kernelNames(device, program), name) != 0)
      throw;
  }
  const std::vector<std::string> names = kernelNames(device, program);
  if (name.empty() && names.size() == 1)
    return {program, names[0].c_str()};
  fail(Kind::Usage, "{}; the program's kernels are: {}",
       name.empty() ? "--kernel is needed" : "no kernel is named " + quote(name),
       names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", ")));
}

// Drivers do not resolve typedefs, so a type with a name of its own accepts anything.
bool fits(const Parameter &parameter, const Variable &variable) {
  const std::string_view type = parameter.type;
  if (variable.image) {
    std::string imageType = fmt::format("image{}_t", variable.image->kind.word);
    std::ranges::replace(imageType, '-', '_');
    return type.starts_with("image") ? type == imageType || type.ends_with("depth_t")
                                     : !type.ends_with('*') && !findBuiltinType(type);
  }
  if (type.starts_with("image") && type.ends_with("_t"))
    return false;
  const bool byValue = parameter.space == CL_KERNEL_ARG_ADDRESS_PRIVATE;
  const std::optional<Type> declared = findBuiltinType(trim(type, "* "));
  if (variable.sampler)
    return byValue && !declared;
  if (variable.role == Role::Scalar)
    return byValue && type != "sampler_t" && (!declared || declared->name == variable.type.name);
  if (byValue || (parameter.space == CL_KERNEL_ARG_ADDRESS_LOCAL) != (variable.role == Role::Local))
    return false;
  if (declared && declared->size == 1 && variable.type.isStruct) // as in C, bytes may hold anything
    return true;
  return !declared || std::ranges::all_of(variable.type.components, [&](const Component &given) {
    const Scalar wanted = declared->components[0].scalar;
    return sizeOf(given.scalar) == sizeOf(wanted) && isFloating(given.scalar) == isFloating(wanted);
  });
}

std::string describe(const Variable &variable) {
  if (variable.image)
    return fmt::format("a {} image", variable.image->kind.word);
  if (variable.sampler || variable.role == Role::Null)
    return variable.sampler ? "a sampler" : "a null buffer";
  return (variable.isBuffer()            ? "a buffer of "
          : variable.role == Role::Local ? "local memory of "
                                         : "a value of type ") +
         variable.type.name;
}

} // namespace

std::optional<Parameter> describeParameter(const Device &device, const cl::Kernel &kernel,
                                           cl_uint index) {
  if (!device.hasVersion(1, 2))
    return std::nullopt;
  try {
    return Parameter{std::string(trim(kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index).c_str())),
                     std::string(trim(kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index).c_str())),
                     kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index)};
  } catch (const cl::Error &error) {
    if (error.err() != CL_KERNEL_ARG_INFO_NOT_AVAILABLE)
      throw;
    return std::nullopt;
  }
}

cl::Kernel kernelFor(const Device &device, cl::Program program, const Plan &plan,
                     const Launch &launch) {
  cl::Kernel kernel = findKernel(device, program, launch.kernel);
  const cl_uint count = kernel.getInfo<CL_KERNEL_NUM_ARGS>();
  const size_t given = launch.arguments.size();
  if (count != given) {
    const auto missing = given < count ? describeParameter(device, kernel, given) : std::nullopt;
    fail(Kind::Usage, "kernel {} takes {} arguments, but {} were given{}",
         quote(nameOfKernel(kernel)), count, given,
         missing ? "; the first one missing is " + quote(missing->name) : "");
  }
  for (cl_uint index = 0; index < count; ++index) {
    const Variable &variable = plan.variables[launch.arguments[index].variable];
    const std::optional<Parameter> parameter = describeParameter(device, kernel, index);
    if (parameter && !parameter->type.empty() && !fits(*parameter, variable))
      fail(Kind::Usage, "parameter {} ({}) of kernel {} is {}{}, but {} is {}", index + 1,
           quote(parameter->name), quote(nameOfKernel(kernel)),
           parameter->space == CL_KERNEL_ARG_ADDRESS_LOCAL ? "local " : "", parameter->type,
           quote(variable.name), describe(variable));
  }
  return kernel;
}

std::set<size_t> readOnlyInputs(const std::vector<cl::Kernel> &kernels, const Plan &plan) {
  std::set<size_t> inputs;
  for (const Launch &launch : plan.launches)
    for (const Argument &argument : launch.arguments)
      if (plan.variables[argument.variable].role == Role::In)
        inputs.insert(argument.variable);
  // A build option can define a macro too.
  const std::string source =
      fmt::format("{}\n# {} {}", plan.source, plan.options, fmt::join(plan.units, " "));
  for (size_t step = 0; step < kernels.size() && !inputs.empty(); ++step) {
    const std::vector<Argument> &arguments = plan.launches[step].arguments;
    const std::vector<bool> isReadOnly =
        readOnlyParameters(source, nameOfKernel(kernels[step]), arguments.size());
    for (size_t index = 0; index < arguments.size(); ++index)
      if (!isReadOnly[index])
        inputs.erase(arguments[index].variable);
  }
  return inputs;
}

} // namespace clregress
