// clrun: builds one OpenCL C file, launches its kernels and prints what they computed.
#include "clrun/command_line.h"
#include "clrun/host.h"
#include "clrun/json.h"
#include "clrun/launcher.h"
#include "clrun/memory.h"
#include "support/files.h"
#include "support/process.h"
#include "support/text.h"

namespace clregress {
namespace {

cl::Program buildProgram(const Session &session, const Plan &plan, const std::string &content) {
  if (!plan.binary.empty())
    return buildBinary(session, content, plan.options);
  if (!plan.spirv.empty())
    return buildSpirv(session, content, plan.options);
  if (plan.units.empty())
    return buildSource(session, content, plan.options);
  std::vector<std::string> unitOptions;
  for (const std::string &unit : plan.units)
    unitOptions.emplace_back(trim(plan.options + " " + unit));
  return compileAndLink(session, content, unitOptions, plan.linkOptions);
}

void buildAndLaunch(const Plan &plan, const std::string &content, HostPart *host) {
  if (host != nullptr)
    host->startCompiling();
  std::FILE *output = reserveStdout();
  Printer printer(output);
  const Session session(chooseDevice(plan.device));
  checkDeviceLimits(session.device, plan);
  cl::Program program;
  try {
    if (host == nullptr || host->needsProgram())
      program = buildProgram(session, plan, content);
  } catch (const BuildFailure &failure) {
    const auto &wanted = plan.expectedBuildError;
    if (wanted && failure.log.find(*wanted) != std::string::npos)
      return printer.printLine("build failed as expected");
    fmt::print(stderr, "{}\n", trim(failure.log.c_str()));
    fail(Kind::Build, "{}{}", failure.what(),
         wanted ? ", but the log lacks " + quote(*wanted) : "");
  }
  if (plan.expectedBuildError)
    fail(Kind::Wrong, "the build succeeded, but an error was expected");
  if (!plan.saveBinary.empty())
    writeFile(plan.saveBinary, binaryOf(program));
  if (host != nullptr)
    host->call(session, program, output);
  else
    runLaunches(session, program, plan, printer);
}

void runPlan(const Plan &plan, HostPart *host = nullptr) {
  const std::string &module = plan.binary.empty() ? plan.spirv : plan.binary;
  const std::string content = module.empty() ? readSource(plan.file) : readFile(module);
  if (!module.empty() && content.empty())
    fail(Kind::Usage, "{} is empty", quote(module));
  runOnDriver(plan.timeout, [&] { buildAndLaunch(plan, content, host); });
}

// Makes a binary or a SPIR-V module in one process, and runs it in another.
void runPlanViaFile(Plan plan, HostPart *host) {
  const ScratchFolder scratch;
  const std::string made = scratch.path() / "program";
  if (plan.via == "binary") {
    Plan maker = plan;
    maker.launches.clear();
    maker.saveBinary = made;
    runPlan(maker);
    plan.binary = made;
  } else {
    writeFile(made + ".cl", readSource(plan.file));
    runIsolated(plan.timeout, [&] {
      enterStage("translation to SPIR-V");
      const std::string translator = executablePath().parent_path() / "clrun-spirv";
      if (!runProgram({translator, made + ".cl", made, plan.options}))
        fail(Kind::Usage, "clrun-spirv could not translate {}", quote(plan.file));
    });
    plan.spirv = made;
  }
  runPlan(plan, host);
}

void runOnChosenPath(const Plan &plan, HostPart *host) {
  const bool viaFile = plan.via == "binary" || plan.via == "spirv";
  viaFile && (host == nullptr || host->needsProgram()) ? runPlanViaFile(plan, host)
                                                       : runPlan(plan, host);
}

void runHostPlan(const Plan &plan) {
  HostPart host(plan);
  if (!plan.saveHost.empty())
    return host.save(plan.saveHost);
  if (!plan.saveBinary.empty() && !host.needsProgram())
    fail(Kind::Usage, "{} has no kernel, and so no binary to save", quote(plan.file));
  host.supervise([&] { runOnChosenPath(plan, &host); });
}

void printDevices() {
  Printer printer(reserveStdout());
  const std::vector<Device> devices = listDevices();
  if (devices.empty())
    chooseDevice(""); // fails, and says why there is none
  for (const Device &device : devices)
    printer.printLine(fmt::format("{} ({}, driver {})", device.label(),
                                  device.text(CL_DEVICE_VERSION), device.text(CL_DRIVER_VERSION)));
  for (const std::string &error : driverLoadErrors())
    printer.printLine(error);
}

void carryOut(const Plan &plan) {
  switch (plan.action) {
  case Action::PrintPlan:
    return Printer(stdout).printLine(planAsJson(plan));
  case Action::ListDevices:
    return runOnDriver(plan.timeout, printDevices);
  case Action::DescribeDevice:
    return runOnDriver(plan.timeout, [&] {
      Printer printer(reserveStdout());
      printer.printLine(deviceAsJson(chooseDevice(plan.device)));
    });
  case Action::Run:
    return plan.host ? runHostPlan(plan) : runOnChosenPath(plan, nullptr);
  }
}

int report(Kind kind, std::string detail) {
  std::ranges::replace(detail, '\n', ' ');
  std::fputs(fmt::format("clrun: {}: {}\n", nameOf(kind), detail).c_str(), stderr);
  return static_cast<int>(kind);
}

} // namespace
} // namespace clregress

int main(int argc, char **argv) {
  using namespace clregress;
  try {
    if (const std::optional<Plan> plan = parseCommandLine({argv + 1, argv + argc}))
      carryOut(*plan);
    return 0;
  } catch (const Failure &failure) {
    return report(failure.kind, failure.what());
  } catch (const std::exception &error) {
    return report(Kind::Usage, error.what());
  }
}
