// From the command line to settings.
#pragma once

#include "clulp/probe.h"

#include <filesystem>

namespace clregress {

struct Request {
  Settings settings;
  std::optional<std::filesystem::path> jsonFile, testFolder;
  bool force = false;
  std::vector<std::string> zooCommand; // Runs clulp again, on a driver of the zoo.
};

// Nothing if it printed the help, the version or the list of builtins.
std::optional<Request> parseCommandLine(std::vector<std::string> words);

} // namespace clregress
