#include "tools/report/json.hpp"

namespace gcnsim::tools {

Json json_report() { return {{"schema", 1}}; }

Json to_json(const sim::StallCycles& stalls) {
  Json json = Json::object();
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (stalls[cause] != 0) json[std::string(name(static_cast<sim::Stall>(cause)))] = stalls[cause];
  }
  return json;
}

Json to_json(const isa::Program& program, std::span<const isa::Finding> findings) {
  const auto line_of = [&](uint32_t index) {
    return index == isa::kNoInstruction ? Json() : Json(program.origins[index].location.line);
  };
  Json json = Json::array();
  for (const isa::Finding& finding : findings) {
    json.push_back({{"kind", finding.kind},
                    {"severity", to_string(finding.severity)},
                    {"line", line_of(finding.instruction)},
                    {"cause_line", line_of(finding.cause)},
                    {"message", finding.message},
                    {"rule", isa::rule_of(finding)},
                    {"source", nullptr}});
  }
  return json;
}

std::string to_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

}  // namespace gcnsim::tools
