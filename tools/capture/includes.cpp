#include "capture/includes.h"

#include "support/text.h"

#include <sys/stat.h>

#include <array>
#include <cstdio>
#include <optional>
#include <set>
#include <vector>

namespace capture {
namespace {

using clregress::consume;
using clregress::trim;

constexpr size_t largestProgram = 64 << 20;

std::vector<std::string> includeFolders(std::string_view options) {
  std::vector<std::string> words(1), folders;
  bool isQuoted = false;
  for (const char letter : options)
    if (letter == '"')
      isQuoted = !isQuoted;
    else if (isQuoted || std::isspace(static_cast<unsigned char>(letter)) == 0)
      words.back() += letter;
    else if (!words.back().empty())
      words.emplace_back();
  for (size_t index = 0; index < words.size(); ++index)
    if (words[index] == "-I" && index + 1 < words.size())
      folders.push_back(words[++index] + "/");
    else if (words[index].starts_with("-I"))
      folders.push_back(words[index].substr(2) + "/");
  return folders;
}

struct Header {
  std::string identity, folder, text;
};

std::optional<Header> readHeader(const std::string &path) {
  struct stat status {};
  const bool isFile = stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
  FILE *file = isFile ? std::fopen(path.c_str(), "rbe") : nullptr;
  if (file == nullptr)
    return std::nullopt;
  std::string text(std::min<size_t>(status.st_size, largestProgram), '\0');
  text.resize(std::fread(text.data(), 1, text.size(), file));
  std::fclose(file);
  return Header{std::to_string(status.st_dev) + ":" + std::to_string(status.st_ino),
                path.substr(0, path.rfind('/') + 1), text};
}

// Takes a line and what belongs to it: further lines after a backslash or within a comment.
// `code` gets it without its comments.
std::string_view takeLine(std::string_view &text, std::string &code) {
  const std::string_view whole = text;
  char closer = 0; // of the string or, with '\n', the comment that is open
  while (!text.empty() && !consume(text, "\n")) {
    if (consume(text, "\\\n") || consume(text, "\\\r\n"))
      continue;
    if (closer == 0 && consume(text, "/*")) {
      text.remove_prefix(std::min(text.find("*/"), text.size()));
      consume(text, "*/");
      code += ' ';
      continue;
    }
    const char letter = text[0];
    const size_t length = closer != 0 && letter == '\\' && text.size() > 1 ? 2 : 1;
    if (closer == 0 && text.starts_with("//"))
      closer = '\n';
    else if ((letter == '"' || letter == '\'') && (closer == 0 || closer == letter))
      closer = closer == 0 ? letter : '\0';
    if (closer != '\n')
      code += text.substr(0, length);
    text.remove_prefix(length);
  }
  return whole.substr(0, whole.size() - text.size());
}

// The rest of the line, if it is that directive.
std::optional<std::string_view> directive(std::string_view code, std::string_view name) {
  if (code = trim(code); !consume(code, "#"))
    return std::nullopt;
  code = trim(code);
  return consume(code, name) ? std::optional(trim(code)) : std::nullopt;
}

class Opener {
public:
  Opener(const std::string &options, const Headers &headers)
      : folders(includeFolders(options)), headers(headers) {}

  std::string result;

  void append(const Header &header) {
    std::string_view text = header.text;
    consume(text, "\xEF\xBB\xBF");
    open.insert(header.identity);
    bool isGuarded = false;
    while (!text.empty()) {
      std::string code;
      const std::string_view line = takeLine(text, code);
      if (directive(code, "pragma") == "once" && !isGuarded) {
        const std::string guard =
            "CAPTURED_ONCE_" + std::to_string(std::hash<std::string>()(header.text));
        result.append("#ifndef ").append(guard).append("\n#define ").append(guard).append("\n");
        isGuarded = true;
      } else if (const auto found = find(directive(code, "include").value_or(""), header.folder)) {
        // A header that includes itself has a guard, which would leave nothing of it.
        if (!open.contains(found->identity))
          append(*found);
      } else {
        result += line;
      }
    }
    result += result.ends_with('\n') ? "" : "\n";
    result += isGuarded ? "#endif\n" : "";
    open.erase(header.identity);
  }

private:
  [[nodiscard]] std::optional<Header> find(std::string_view spelled,
                                           const std::string &ownFolder) const {
    const bool isQuoted = spelled.starts_with('"');
    if ((!isQuoted && !spelled.starts_with('<')) || result.size() > largestProgram)
      return std::nullopt;
    const std::string name(spelled.substr(1, spelled.find_first_of("\">", 1) - 1));
    for (const std::string &key : {ownFolder + name, name})
      if (const auto given = headers.find(key); given != headers.end())
        return Header{key, key.substr(0, key.rfind('/') + 1), given->second};
    if (name.starts_with('/'))
      return readHeader(name);
    std::vector<std::string> places = folders;
    if (isQuoted && !ownFolder.empty())
      places.insert(places.begin(), ownFolder);
    places.emplace_back("./");
    for (const std::string &place : places)
      if (auto header = readHeader(place + name))
        return header;
    return std::nullopt;
  }

  std::vector<std::string> folders;
  const Headers &headers;
  std::set<std::string> open;
};

} // namespace

std::string withIncludes(const std::string &source, const std::string &options,
                         const Headers &headers) {
  if (source.find("include") == std::string::npos)
    return source;
  Opener opener(options, headers);
  opener.append({"", "", source});
  return std::move(opener.result);
}

} // namespace capture
