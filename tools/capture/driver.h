// What lies below the layer, and questions to it.
#pragma once

#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_layer.h>

#include <stdexcept>
#include <string>

namespace capture {

inline cl_icd_dispatch driver; // the next layer, or the driver itself

// Why a launch is left out, in words that the user gets to read.
struct NotCaptured : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void check(cl_int code, const char *call) {
  if (code != CL_SUCCESS)
    throw NotCaptured(std::string("the layer's ") + call + " returned " + std::to_string(code));
}

// Zero if the driver does not tell.
template <typename Value, typename Query, typename... Subject>
Value ask(Query query, Subject... subject) {
  Value value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a handle is a pointer
  return query(subject..., sizeof value, &value, nullptr) == CL_SUCCESS ? value : Value{};
}

template <typename Query, typename... Subject>
std::string askText(Query query, Subject... subject) {
  size_t size = 0;
  if (query(subject..., 0, nullptr, &size) != CL_SUCCESS)
    return "";
  std::string text(size + 1, '\0');
  query(subject..., size, text.data(), nullptr);
  text.resize(text.find('\0'));
  return text;
}

} // namespace capture
