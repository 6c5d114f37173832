#include "clrun/read_only.h"

#include "support/text.h"

#include <span>

namespace clregress {
namespace {

using Tokens = std::span<const std::string_view>;

bool isLetter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

bool has(Tokens tokens, std::string_view word) { return std::ranges::count(tokens, word) != 0; }

size_t tokenLength(std::string_view text) {
  if (text.starts_with("//"))
    return text.find('\n');
  if (text.starts_with("/*"))
    return std::min(text.find("*/", 2), text.size()) + 2;
  if (isLetter(text[0]))
    return std::ranges::find_if_not(text, isLetter) - text.begin();
  if (text[0] != '"' && text[0] != '\'')
    return text.starts_with("\\\n") || text.starts_with("&&") ? 2 : 1;
  size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return end + 1;
}

struct Source {
  explicit Source(std::string_view text) {
    for (bool inDirective = false; !text.empty();) {
      std::string_view token = text.substr(0, tokenLength(text));
      text.remove_prefix(token.size());
      inDirective = token == "#" || (inDirective && token != "\n");
      if (trim(token, " \t\r\n\\").empty() || token.starts_with("//") || token.starts_with("/*"))
        continue;
      consume(token, token.size() > 2 ? "__" : ""); // __global is global
      all.push_back(token);
      if (inDirective)
        directives.push_back(token);
    }
  }
  std::vector<std::string_view> all, directives;
};

// The tokens between the bracket at `open` and its partner.
Tokens inside(Tokens tokens, size_t open) {
  const std::string_view close = tokens[open] == "(" ? ")" : "}";
  size_t end = open + 1;
  for (int depth = 1; end < tokens.size(); ++end)
    if ((depth += tokens[end] == tokens[open] ? 1 : tokens[end] == close ? -1 : 0) == 0)
      break;
  return tokens.subspan(open + 1, end - open - 1);
}

// The index of the parenthesis that is open at `position`, or 0.
size_t enclosing(Tokens tokens, size_t position) {
  for (int depth = 1; position-- > 0;)
    if ((depth += tokens[position] == ")" ? 1 : tokens[position] == "(" ? -1 : 0) == 0)
      return position;
  return 0;
}

// A cast to a writable pointer, or something that may hide one.
bool mayDropConst(const Source &source) {
  const Tokens all = source.all;
  for (size_t at = 1; at < all.size(); ++at) {
    if (all[at - 1] == "*" && all[at] == ")" && !has(inside(all, enclosing(all, at)), "const"))
      return true;
    if (all[at - 1] == "typedef" &&
        has({all.begin() + std::ssize(all.first(at)), std::ranges::find(all.subspan(at), ";")},
            "*"))
      return true;
    if (all[at - 1] == "define" && all[at] == "const")
      return true;
  }
  return has(source.directives, "include");
}

// Whether each use is x[i], *x or vload(i, x), so that the pointer goes nowhere else.
bool isOnlyLoadedFrom(Tokens code, std::string_view name) {
  for (size_t at = 1; at + 1 < code.size(); ++at) {
    if (code[at] != name || code[at - 1] == ".") // v.x is no use of x
      continue;
    const size_t call = enclosing(code, at);
    size_t before = at - 1;
    while (before > 1 && (code[before] == "(" || code[before] == "*"))
      --before;
    const bool isLoad = code[at + 1] == "[" || code[at - 1] == "*";
    const bool takesAddress = code[before] == "&" && (before == 0 || code[before - 1] != "]");
    if (!(call > 0 && code[call - 1].starts_with("vload")) && (!isLoad || takesAddress))
      return false;
  }
  return code.empty() || (code.front() != name && code.back() != name);
}

bool isReadOnly(const Source &source, Tokens parameter, Tokens body) {
  if (parameter.size() < 2)
    return false;
  const Tokens pointee(parameter.begin(), std::ranges::find(parameter, "*"));
  if (pointee.size() == parameter.size()) // an image is read-only unless it says otherwise
    return parameter[parameter.size() - 2].starts_with("image") &&
           (parameter.size() == 2 || has(parameter, "read_only"));
  return has(pointee, "constant") || (has(pointee, "const") && !mayDropConst(source) &&
                                      isOnlyLoadedFrom(body, parameter.back()) &&
                                      isOnlyLoadedFrom(source.directives, parameter.back()));
}

} // namespace

std::vector<bool> readOnlyParameters(std::string_view text, std::string_view kernel, size_t count) {
  const Source source(text);
  const Tokens all = source.all;
  std::vector<bool> answers(count);
  bool isFirst = true; // the preprocessor may choose among several definitions
  for (size_t at = 0; at + 1 < all.size(); ++at) {
    if (all[at] != kernel || all[at + 1] != "(")
      continue;
    Tokens list = inside(all, at + 1);
    const size_t next = at + list.size() + 3;
    if (next >= all.size() || all[next] == ";")
      continue;
    const bool isPlain = all[next] == "{" && !has(list, "#") && !has(list, "(") &&
                         std::ranges::count(list, ",") + 1 == std::ssize(answers);
    for (size_t index = 0; index < count; ++index) {
      const Tokens parameter(list.begin(), std::ranges::find(list, ","));
      list = list.subspan(std::min(parameter.size() + 1, list.size()));
      answers[index] = isPlain && (isFirst || answers[index]) &&
                       isReadOnly(source, parameter, inside(all, next));
    }
    isFirst = false;
  }
  return answers;
}

} // namespace clregress
