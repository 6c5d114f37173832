// Reading and writing whole files. Every failure is a usage failure that names the file.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace clregress {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::ifstream openFile(const std::filesystem::path &path);
std::string readFile(const std::filesystem::path &path);
// Without a byte order mark, which not every driver's compiler skips.
std::string readSource(const std::filesystem::path &path);
// Whether writing there would destroy something.
bool hasContent(const std::filesystem::path &path);
// Replaces the file whole or not at all.
void writeFile(const std::filesystem::path &path, std::string_view content);

} // namespace clregress
