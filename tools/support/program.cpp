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
  if (code == CL_SUCCESS)
    return;
  if (!refusals.contains(code))
    throw cl::Error(code, call);
  BuildFailure failure(callFailure(Kind::Build, call, code), "");
  try {
    if (program() != nullptr)
      failure.log = program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(session.device.handle);
  } catch (const cl::Error &error) {
    failure.noLog = callFailure(Kind::Api, error.what(), error.err());
    failure.log = fmt::format("(no log: {})", failure.noLog->what());
  }
  throw BuildFailure(failure);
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
  // Looked up only now, since the loaders of OpenCL 1.2 lack it.
  using Create = cl_program (*)(cl_context, const void *, size_t, cl_int *);
  auto create = reinterpret_cast<Create>(loadedSymbol("", "clCreateProgramWithIL"));
  if (create == nullptr || !device.hasVersion(2, 1)) {
    if (!device.hasExtension("cl_khr_il_program"))
      fail(Kind::Device, "libOpenCL is too old to pass SPIR-V to {}", device.label());
    create = reinterpret_cast<Create>(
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
