// Opens a program's #include lines in place, at the time of its build: the files may not last.
#pragma once

#include <map>
#include <string>

namespace capture {

// By name, as clCompileProgram takes them.
using Headers = std::map<std::string, std::string>;

// A line whose file is not found, or is named by a macro, stays.
std::string withIncludes(const std::string &source, const std::string &options,
                         const Headers &headers);

} // namespace capture
