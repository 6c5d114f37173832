#include "support/program.h"

#include "support/process.h"

#include <set>

namespace clregress {
namespace {

// PoCL tells a kernel's argument types for null options, but not for empty ones.
const char *orNull(const std::string &options) {
  return options.empty() ? nullptr : options.c_str();
}

void checkBuild(const Session &session, const cl::Program &program, cl_int code, const char *call) {
  static const std::set<cl_int> refusals{CL_BUILD_PROGRAM_FAILURE,    CL_COMPILE_PROGRAM_FAILURE,
                                         CL_LINK_PROGRAM_FAILURE,     CL_INVALID_BUILD_OPTIONS,
                                         CL_INVALID_COMPILER_OPTIONS, CL_INVALID_LINKER_OPTIONS};
  if (!refusals.contains(code))
    return check(code, call);
  std::string log;
  try {
    if (program() != nullptr)
      log = program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(session.device.handle);
  } catch (const cl::Error &error) {
    log = fmt::format("(no log: {})", callFailure(Kind::Api, error.what(), error.err()).what());
  }
  throw BuildFailure(callFailure(Kind::Build, call, code), log);
}

cl::Program build(const Session &session, cl::Program program, const std::string &options) {
  const cl_int code =
      clBuildProgram(program(), 1, &session.device.handle(), orNull(options), nullptr, nullptr);
  checkBuild(session, program, code, "clBuildProgram");
  return program;
}

} // namespace

Session::Session(Device chosen) : device(std::move(chosen)) {
  enterStage(Stage::Context, "context creation");
  const std::array<cl_context_properties, 3> properties{
      CL_CONTEXT_PLATFORM, reinterpret_cast<cl_context_properties>(device.platform()), 0};
  context = cl::Context(device.handle, properties.data());
  // Left to the end of the process: PoCL takes a tenth of a short run to free its compiler.
  check(clRetainContext(context()), "clRetainContext");
  queue = cl::CommandQueue(context, device.handle);
}

cl::Program buildSource(const Session &session, const std::string &source,
                        const std::string &options) {
  enterStage(Stage::Build, "build");
  return build(session, cl::Program(session.context, source), options);
}

cl::Program buildBinary(const Session &session, const std::string &binary,
                        const std::string &options) {
  enterStage(Stage::Build, "build from a binary");
  std::vector<cl_int> status;
  const cl::Program program(session.context, {session.device.handle},
                            cl::Program::Binaries{{binary.begin(), binary.end()}}, &status);
  check(status.at(0), "clCreateProgramWithBinary");
  return build(session, program, options);
}

cl::Program buildSpirv(const Session &session, const std::string &module,
                       const std::string &options) {
  enterStage(Stage::Build, "build from SPIR-V");
  const Device &device = session.device;
  if (device.ilVersions().find("SPIR-V") == std::string::npos)
    fail(Kind::Device, Cause::Limit, "{} does not take SPIR-V", device.label());
  auto create = &clCreateProgramWithIL;
  if (!device.hasVersion(2, 1)) {
    create = reinterpret_cast<decltype(create)>(
        clGetExtensionFunctionAddressForPlatform(device.platform(), "clCreateProgramWithILKHR"));
    if (create == nullptr)
      fail(Kind::Api, "cl_khr_il_program is listed, but clCreateProgramWithILKHR is missing");
  }
  cl_int code = CL_SUCCESS;
  const cl::Program program(create(session.context(), module.data(), module.size(), &code));
  check(code, "clCreateProgramWithIL");
  return build(session, program, options);
}

cl::Program compileAndLink(const Session &session, const std::string &source,
                           const std::vector<std::string> &unitOptions,
                           const std::string &linkOptions) {
  enterStage(Stage::Compile, "compile");
  const cl_device_id *device = &session.device.handle();
  std::vector<cl::Program> objects;
  std::vector<cl_program> handles;
  for (const std::string &options : unitOptions) {
    const cl::Program &object = objects.emplace_back(session.context, source);
    const cl_int code = clCompileProgram(object(), 1, device, orNull(options), 0, nullptr, nullptr,
                                         nullptr, nullptr);
    checkBuild(session, object, code, "clCompileProgram");
    handles.push_back(object());
  }
  enterStage(Stage::Link, "link");
  cl_int code = CL_SUCCESS;
  cl::Program program(clLinkProgram(session.context(), 1, device, orNull(linkOptions),
                                    handles.size(), handles.data(), nullptr, nullptr, &code));
  checkBuild(session, program, code, "clLinkProgram");
  return program;
}

std::string binaryOf(const cl::Program &program) {
  enterStage(Stage::SaveBinary, "saving the binary");
  const auto binaries = program.getInfo<CL_PROGRAM_BINARIES>();
  if (binaries.empty() || binaries[0].empty())
    fail(Kind::Api, "clGetProgramInfo gave an empty binary");
  return {binaries[0].begin(), binaries[0].end()};
}

} // namespace clregress
