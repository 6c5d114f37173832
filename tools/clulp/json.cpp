#include "clulp/report.h"

#include "support/json.h"

#include <cfloat>

namespace clregress {
namespace {

Json toJson(const Row &row) {
  Json json{{"builtin", row.probe.builtin->name},
            {"type", nameOf(row.probe.type)},
            {"width", row.probe.width},
            {"operand", operandKind(row.probe.literal)},
            {"via", nameOf(row.via)},
            {"status", nameOf(row.status)},
            {"max_ulp", nullptr},
            {"limit", orNull(row.limit)},
            {"worst_input", nullptr},
            {"inputs", row.inputs},
            {"failures", orNull(row.failures)},
            {"detail", row.worst ? describeWorst(row) : std::string(row.detail.view())}};
  if (row.worst) {
    // JSON has no infinity.
    json["max_ulp"] = std::min(severity(row.worst->verdict).second, DBL_MAX);
    json["worst_input"] = fmt::format("{}", fmt::join(worstOperands(row), ", "));
    json["got"] = formatScalar(resultTypeOf(row), row.worst->got);
    json["expected"] = formatScalar(resultTypeOf(row), row.worst->verdict.expected);
  }
  return json;
}

} // namespace

std::string formatJson(const DeviceFacts &device, const Settings &settings,
                       std::span<const Row> rows) {
  Json report{{"format", 1},
              {"driver", device.driver()},
              {"device", device.name.view()},
              {"options", settings.options},
              {"rows", Json::array()}};
  for (const Row &row : rows)
    report["rows"].push_back(toJson(row));
  return dump(report, 1) + "\n";
}

bool isReport(std::string_view text) {
  const Json json = Json::parse(text, nullptr, false);
  return std::ranges::all_of(std::array{"format", "driver", "device", "options", "rows"},
                             [&](const char *key) { return json.contains(key); });
}

} // namespace clregress
