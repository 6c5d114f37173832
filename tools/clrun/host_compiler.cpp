#include "clrun/host_compiler.h"

#include "support/failure.h"
#include "support/files.h"
#include "support/text.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <iterator>
#include <sstream>

namespace clregress {
namespace {

using Words = std::vector<std::string>;

Words compilerCommand() {
  for (const char *name : {"CLRUN_CC", "CC"})
    if (const char *value = std::getenv(name); value != nullptr && !trim(value).empty()) {
      std::istringstream words(value);
      return {std::istream_iterator<std::string>(words), {}};
    }
  return {"cc"};
}

// What is preloaded is meant for the driver's process. A compiler that is ended leaves its
// temporary files behind, so they go where they are removed.
Words compilerEnvironment(const std::filesystem::path &folder) {
  Words variables{"TMPDIR=" + folder.string()};
  for (char **each = environ; *each != nullptr; ++each)
    if (const std::string_view variable = *each;
        !variable.starts_with("LD_PRELOAD=") && !variable.starts_with("TMPDIR="))
      variables.emplace_back(variable);
  return variables;
}

// Lets the compiler's messages name the test.
std::string lineDirective(std::string_view file) {
  std::string escaped;
  for (const unsigned char letter : file)
    escaped += std::isalnum(letter) != 0 ? std::string(1, letter) : fmt::format("\\{:03o}", letter);
  return fmt::format("#line 1 \"{}\"\n", escaped);
}

std::vector<char *> pointersTo(Words &words) {
  std::vector<char *> pointers;
  for (std::string &word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

pid_t startCompiler(Words command, Words environment, const std::filesystem::path &log) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);
  pid_t process = 0;
  const int error = posix_spawnp(&process, command[0].c_str(), &streams, nullptr,
                                 pointersTo(command).data(), pointersTo(environment).data());
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0)
    fail(Kind::Usage,
         "--host needs a C compiler, but {} does not start: {}; install one, or name "
         "it in CLRUN_CC",
         quote(command[0]), std::strerror(error));
  return process;
}

} // namespace

const std::string_view hostHeader =
#include "clrun-host.inc"
    ;

HostCompiler::HostCompiler(const std::string &file, const std::string &source,
                           const std::filesystem::path &folder, bool withSymbols)
    : file(file), library(folder / "host.so"), log(folder / "log") {
  const std::string unit = folder / "host.c";
  writeFile(folder / "clrun-host.h", hostHeader);
  writeFile(unit, "#include \"clrun-host.h\"\n" + lineDirective(file) + source + '\n');
  Words command = compilerCommand();
  if (withSymbols)
    command.emplace_back("-g");
  // These mistakes are only warnings in C, and would end as the driver's crash or wrong result.
  for (const char *mistake : {"implicit-function-declaration", "incompatible-pointer-types",
                              "int-conversion", "sizeof-pointer-div", "format", "return-type"})
    command.push_back(std::string("-Werror=") + mistake);
  // The OpenCL calls are bound on loading, so a cross-compiler needs no OpenCL library.
  // -Bsymbolic keeps a test's function its own, even if the C library has one of that name.
  command.insert(command.end(), {"-std=c11", "-Wall", "-DCLRUN_HOST", "-iquote",
                                 std::filesystem::absolute(file).parent_path(), "-pipe", "-pthread",
                                 "-fPIC", "-shared", "-Wl,-Bsymbolic", "-o", library, unit, "-lm"});
  process = startCompiler(command, compilerEnvironment(folder), log);
}

std::filesystem::path HostCompiler::finish() const {
  int status = 0; // stays so if a driver has reaped the compiler
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  std::fputs(readFile(log).c_str(), stderr);
  if (status != 0 || !exists(library))
    fail(Kind::Usage, "the host part of {} does not compile with {}", quote(file),
         quote(compilerCommand()[0]));
  return library;
}

} // namespace clregress
