#include "support/tool.h"

#include "support/process.h"

#include <algorithm>
#include <typeinfo>

namespace clregress {

std::optional<Failure> attempt(const std::function<void()> &work) {
  const auto unforeseen = [](Kind kind, std::string_view what) {
    Failure failure(kind, fmt::format("{} during {}", what, currentActivity()));
    failure.error = kind == Kind::Crash ? "exception" : "";
    return failure;
  };
  try {
    work();
    return std::nullopt;
  } catch (const Failure &failure) {
    return failure;
  } catch (const std::exception &error) {
    // The tools hold their own copy of the C++ library, so a driver's types lie elsewhere.
    if (!isInExecutable(&typeid(error)))
      return unforeseen(Kind::Crash, error.what());
    if (dynamic_cast<const std::filesystem::filesystem_error *>(&error) != nullptr)
      return Failure(Kind::Usage, error.what());
    return unforeseen(Kind::Internal, error.what());
  } catch (...) {
    return unforeseen(Kind::Crash, "the driver threw an exception");
  }
}

int conclude(std::string_view tool, const std::optional<Failure> &failure) {
  if (!failure)
    return 0;
  std::string detail = failure->what();
  std::ranges::replace(detail, '\n', ' ');
  std::fputs(fmt::format("{}: {}: {}\n", tool, nameOf(failure->kind), detail).c_str(), stderr);
  return static_cast<int>(failure->kind);
}

} // namespace clregress
