// JSON as the tools write it.
#pragma once

#include <nlohmann/json.hpp>

namespace clregress {

using Json = nlohmann::ordered_json;

// A driver's text need not be UTF-8.
inline std::string dump(const Json &json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

template <typename Value> Json orNull(const std::optional<Value> &value) {
  return value ? Json(*value) : Json();
}

} // namespace clregress
