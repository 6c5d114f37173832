#include "capture/programs.h"

#include "capture/device.h"
#include "capture/includes.h"
#include "capture/ledger.h"
#include "capture/registry.h"

namespace capture {
namespace {

// Never destroyed, here and in the other files: threads may call in while the process exits.
auto &programs = *new Registry<cl_program, std::shared_ptr<const Program>>;

cl_program add(cl_program handle, Program program) {
  return programs.add(handle, std::make_shared<const Program>(std::move(program)));
}

std::string textOf(const char *options) { return options == nullptr ? "" : options; }

void setHash(Program &program) {
  const std::hash<std::string> hash;
  program.hash = hash(program.linkOptions);
  for (const Unit &unit : program.units)
    program.hash = (program.hash * 31 + hash(unit.source)) * 31 + hash(unit.options);
}

// Before the driver's call, whose callback may create kernels already.
std::shared_ptr<const Program> compiled(cl_program handle, const char *options,
                                        const Headers &headers, bool isLinked) {
  Program program = *programOf(handle);
  program.units = {{withIncludes(program.source, textOf(options), headers), textOf(options)}};
  program.isLinked = isLinked;
  setHash(program);
  auto shared = std::make_shared<const Program>(std::move(program));
  programs.with(handle, [&](auto &known) { known = shared; });
  return shared;
}

// The record stays if the driver does not return, or refuses the source.
template <typename Build> cl_int onRecord(const Program &program, cl_context context, Build build) {
  const std::string name = "build-" + std::to_string(takeSerial()) + ".json";
  Record record;
  const auto save = [&] {
    try {
      record.save(name, false);
    } catch (const NotCaptured &why) {
      noteLeftOut("a build", why.what(), 0);
    }
  };
  if (program.obstacle != nullptr)
    record.bytes("obstacle", program.obstacle);
  record.number("number", launchesSoFar() + 1).record("program", program.record());
  record.record("device", describeDevice(firstDeviceOf(context)));
  save();
  const cl_int code = build();
  const bool isRefused = code == CL_BUILD_PROGRAM_FAILURE || code == CL_COMPILE_PROGRAM_FAILURE ||
                         code == CL_LINK_PROGRAM_FAILURE;
  if (isRefused && reserveBytes(record.text().size())) {
    record.number("error", code);
    save();
    return code;
  }
  if (isRefused)
    noteLeftOut("a build that failed", "over --max-size", 0);
  removeRecord(name);
  return code;
}

cl_context contextOf(cl_program handle) {
  return ask<cl_context>(driver.clGetProgramInfo, handle, CL_PROGRAM_CONTEXT);
}

void hookCreation(cl_icd_dispatch &hooks) {
  hooks.clCreateProgramWithSource = [](cl_context context, cl_uint count, const char **parts,
                                       const size_t *lengths, cl_int *code) {
    cl_program handle = driver.clCreateProgramWithSource(context, count, parts, lengths, code);
    Program program;
    for (cl_uint index = 0; handle != nullptr && index < count; ++index) {
      const bool hasLength = lengths != nullptr && lengths[index] != 0;
      std::string_view part = hasLength ? std::string_view(parts[index], lengths[index])
                                        : std::string_view(parts[index]);
      // A length often counts the NUL at the end.
      program.source += part.substr(0, part.find_last_not_of('\0') + 1);
    }
    return add(handle, std::move(program));
  };
  hooks.clCreateProgramWithBinary = [](auto... all) {
    return add(driver.clCreateProgramWithBinary(all...),
               {"its program came only as a binary; turn the application's cache off"});
  };
  hooks.clCreateProgramWithIL = [](auto... all) {
    return add(driver.clCreateProgramWithIL(all...), {"its program came only as SPIR-V"});
  };
  hooks.clCreateProgramWithBuiltInKernels = [](auto... all) {
    return add(driver.clCreateProgramWithBuiltInKernels(all...), {"it is built into the device"});
  };
}

} // namespace

Record Program::record() const {
  std::vector<Record> records;
  for (const Unit &unit : units)
    records.emplace_back().bytes("source", unit.source).bytes("options", unit.options);
  return Record()
      .records("units", records)
      .number("is_linked", isLinked ? 1 : 0)
      .bytes("link_options", linkOptions);
}

std::shared_ptr<const Program> programOf(cl_program handle) {
  if (auto found = programs.find(handle))
    return *found;
  return std::make_shared<const Program>(Program{"its program was made by an extension"});
}

void hookPrograms(cl_icd_dispatch &hooks) {
  hookCreation(hooks);
  COUNT_REFERENCES(programs, Program);
  hooks.clBuildProgram = [](cl_program handle, cl_uint count, const cl_device_id *devices,
                            const char *options, auto notify, void *data) {
    const auto build = [&] {
      return driver.clBuildProgram(handle, count, devices, options, notify, data);
    };
    if (!programs.find(handle))
      return build();
    return onRecord(*compiled(handle, options, {}, false), contextOf(handle), build);
  };
  hooks.clCompileProgram = [](cl_program handle, cl_uint count, const cl_device_id *devices,
                              const char *options, cl_uint headerCount, const cl_program *given,
                              const char **names, auto notify, void *data) {
    const auto compile = [&] {
      return driver.clCompileProgram(handle, count, devices, options, headerCount, given, names,
                                     notify, data);
    };
    if (!programs.find(handle))
      return compile();
    Headers headers;
    for (cl_uint index = 0; given != nullptr && names != nullptr && index < headerCount; ++index)
      headers.emplace(textOf(names[index]), programOf(given[index])->source);
    return onRecord(*compiled(handle, options, headers, true), contextOf(handle), compile);
  };
  hooks.clLinkProgram = [](cl_context context, cl_uint count, const cl_device_id *devices,
                           const char *options, cl_uint inputCount, const cl_program *inputs,
                           auto notify, void *data, cl_int *result) {
    Program program{.isLinked = true, .linkOptions = textOf(options)};
    for (cl_uint index = 0; inputs != nullptr && index < inputCount; ++index) {
      const auto input = programOf(inputs[index]);
      program.obstacle = program.obstacle != nullptr ? program.obstacle : input->obstacle;
      program.units.insert(program.units.end(), input->units.begin(), input->units.end());
    }
    setHash(program);
    cl_program handle = nullptr;
    const cl_int code = onRecord(program, context, [&] {
      cl_int code = CL_SUCCESS;
      handle = driver.clLinkProgram(context, count, devices, options, inputCount, inputs, notify,
                                    data, &code);
      return code;
    });
    if (result != nullptr)
      *result = code;
    return add(handle, std::move(program));
  };
}

} // namespace capture
