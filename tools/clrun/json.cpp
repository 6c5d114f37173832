#include "clrun/json.h"

#include "support/files.h"
#include "support/json.h"
#include "support/math/judge.h"
#include "support/text.h"

#include <fmt/ranges.h>

#include <cmath>
#include <map>

namespace clregress {
namespace {

constexpr int format = 1;
constexpr size_t largestListedValues = 16 << 20;
constexpr size_t mostListedRanges = 1 << 16;
// In the order of enum Role.
constexpr std::array roleNames{"in", "out", "inout", "scalar", "local", "null", "sampler"};

Json toHex(const std::optional<Values> &values, const Variable &variable) {
  if (!values || values->file())
    return nullptr;
  if (variable.bytes() > largestListedValues)
    fail(Kind::Usage, "--print-plan lists at most 16 MiB of values, and {} has more",
         quote(variable.name));
  std::string hex;
  for (const std::byte byte : values->bytes())
    fmt::format_to(std::back_inserter(hex), "{:02x}", std::to_integer<unsigned>(byte));
  return hex;
}

Json fileOf(const std::optional<Values> &values) {
  if (!values || !values->file())
    return nullptr;
  return {{"path", values->file()->path}, {"offset", values->file()->offset}};
}

Json toJson(const Variable &variable) {
  Json components = Json::array();
  for (const auto &[scalar, offset] : variable.type.components)
    components.push_back(
        {{"scalar", nameOf(scalar)}, {"size", sizeOf(scalar)}, {"offset", offset}});
  Json json{{"name", variable.name},
            {"role", roleNames.at(static_cast<size_t>(variable.role))},
            {"type", variable.type.name},
            {"element_size", variable.type.size},
            {"components", components},
            {"count", variable.count},
            {"host_ptr", variable.hostPointer},
            {"image", nullptr},
            {"sampler", nullptr}};
  if (const auto &image = variable.image)
    json["image"] = {{"kind", image->kind.constant},
                     {"size", image->size},
                     {"order", image->order.constant},
                     {"channel", image->channel.constant}};
  if (const auto &sampler = variable.sampler)
    json["sampler"] = {{"normalized", sampler->coordinates.constant},
                       {"addressing", sampler->addressing.constant},
                       {"filter", sampler->filter.constant}};
  return json;
}

// [right, lowest, highest, an allowed value apart from those or null], as bits. The ends are found
// by asking the judge, so that no limit is stated twice.
template <typename Judge> Json allowedRange(Scalar type, Judge judge) {
  const bool isFloat = isFloating(type);
  const Bits mask = maskOf(type), sign = mask / 2 + 1, right = judge(0).expected;
  // Ranks rise with the values that they stand for.
  const auto rank = [&](Bits bits) { return bits ^ (isFloat && bits >= sign ? mask : sign); };
  const auto bitsAt = [&](Bits at) { return at ^ (isFloat && at < sign ? mask : sign); };
  const auto isNan = [&](Bits bits) { return std::isnan(toDouble(type, bits)); };
  const Bits start = rank(isNan(right) && judge(0).ok ? 0 : right);
  const auto end = [&](bool up) {
    Bits at = start;
    for (Bits step = 1; step != 0;) {
      const Bits next = (up ? at + step : at - step) & mask;
      const bool ok = (next > at) == up && !isNan(bitsAt(next)) && judge(bitsAt(next)).ok;
      at = ok ? next : at;
      step = ok ? std::min(step, sign / 4) * 2 : step / 2;
    }
    return at;
  };
  const Bits low = end(false), high = end(true);
  Json other;
  for (const Bits bits : isFloat ? std::array{fromDouble(type, NAN), fromDouble(type, INFINITY)}
                                 : std::array{sign, mask / 2})
    if (!isNan(bitsAt(low)) && (rank(bits) < low || rank(bits) > high) && judge(bits).ok)
      other = bits;
  return {right, bitsAt(low), bitsAt(high), other};
}

// A range for each lane, and whether an operand is subnormal. Null if only a run would tell.
Json allowedRanges(const Plan &plan, const Launch &launch, const Output &output,
                   const BuiltinCall &call, const MathMode &mode) {
  std::map<size_t, Bytes> known;
  for (const Launch *each = plan.launches.data(); each <= &launch; ++each)
    for (const auto &[id, values, slice] : each->arguments)
      if (const Role role = plan.variables[id].role;
          values && (each == &launch || role == Role::In || role == Role::Scalar))
        known[id] = values->bytes();
  const Variable &result = plan.variables[output.variable];
  const size_t lanes = result.count * result.type.components.size();
  if (lanes > mostListedRanges ||
      !std::ranges::all_of(call.operands, [&](size_t id) { return known.contains(id); }))
    return nullptr;
  Json ranges;
  for (size_t lane = 0; lane < lanes; ++lane) {
    std::vector<Bits> inputs;
    bool hasSubnormal = false;
    for (const size_t id : call.operands) {
      const Type &type = plan.variables[id].type;
      const auto [scalar, at] = type.at(lane % (plan.variables[id].count * type.components.size()));
      const double size =
          std::fabs(toDouble(scalar, inputs.emplace_back(load(scalar, &known[id][at]))));
      hasSubnormal |= size > 0 && size < formatOf(call.type).minNormal;
    }
    const Expectation expectation(*call.builtin, call.type, inputs, call.resultIndex);
    ranges.push_back(allowedRange(result.type.components[0].scalar, [&](Bits got) {
      return expectation.judge(got, mode, launch.ulp);
    }));
    ranges.back().push_back(hasSubnormal);
  }
  return ranges;
}

Json toJson(const Plan &plan, const Launch &launch, const Output &output, const BuiltinCall &call) {
  const MathMode mode =
      mathMode({}, call.type,
               fmt::format("{} {} {}", plan.options, plan.linkOptions, fmt::join(plan.units, " ")));
  return {{"text", call.text},
          {"operands", call.operands},
          {"result", call.resultIndex},
          {"builtin", call.builtin->name},
          {"type", nameOf(call.type)},
          {"flushes", mode.flushesSubnormals || call.builtin->isReduced()},
          {"allowed", allowedRanges(plan, launch, output, call, mode)}};
}

Json toJson(const Plan &plan, const Launch &launch) {
  Json arguments = Json::array();
  for (const auto &[variable, values, slice] : launch.arguments)
    arguments.push_back(
        {{"variable", variable},
         {"values", toHex(values, plan.variables[variable])},
         {"file", fileOf(values)},
         {"sub_buffer", slice ? Json{{"first", slice->first}, {"count", slice->count}} : Json()}});
  Json outputs = Json::array();
  for (const Output &output : launch.outputs)
    outputs.push_back(
        {{"variable", output.variable},
         {"values", toHex(output.values, plan.variables[output.variable])},
         {"file", fileOf(output.values)},
         {"atol", orNull(output.atol)},
         {"rtol", orNull(output.rtol)},
         {"ignore", toHex(output.ignored, plan.variables[output.variable])},
         {"ignore_file", fileOf(output.ignored)},
         {"call", output.call ? toJson(plan, launch, output, *output.call) : Json()}});
  return {{"kernel", launch.kernel},   {"global", launch.global},     {"local", launch.local},
          {"offset", launch.offset},   {"arguments", arguments},      {"outputs", outputs},
          {"ulp", orNull(launch.ulp)}, {"collapse", launch.collapse}, {"bits", launch.bits}};
}

void moveLongValuesToFiles(Plan &plan) {
  size_t files = 0;
  const auto move = [&](std::optional<Values> &values, const Variable &variable) {
    if (!values || values->file() || variable.bytes() <= largestListedValues)
      return;
    const std::string path = fmt::format("{}/values-{}.bin", plan.valuesFolder, ++files);
    const Bytes bytes = values->bytes();
    writeFile(path, {reinterpret_cast<const char *>(bytes.data()), bytes.size()});
    values.emplace("@" + path, variable.type, variable.count);
  };
  for (Launch &launch : plan.launches) {
    for (Argument &argument : launch.arguments)
      move(argument.values, plan.variables[argument.variable]);
    for (Output &output : launch.outputs)
      move(output.values, plan.variables[output.variable]);
  }
}

} // namespace

std::string planAsJson(Plan plan) {
  if (!plan.valuesFolder.empty())
    moveLongValuesToFiles(plan);
  Json variables = Json::array();
  for (const Variable &variable : plan.variables)
    variables.push_back(toJson(variable));
  Json launches = Json::array();
  for (const Launch &launch : plan.launches)
    launches.push_back(toJson(plan, launch));
  return dump({{"format", format},
               {"file", plan.file},
               {"options", plan.options},
               {"units", plan.units},
               {"link_options", plan.linkOptions},
               {"via", plan.via},
               {"binary", plan.binary},
               {"spirv", plan.spirv},
               {"save_binary", plan.saveBinary},
               {"expect_build_error", orNull(plan.expectedBuildError)},
               {"timeout", plan.timeout},
               {"repeat", plan.repeat},
               {"guards", plan.guards},
               {"ignore_printf", plan.ignorePrintf},
               {"host", plan.host},
               {"variables", variables},
               {"launches", launches}});
}

} // namespace clregress
