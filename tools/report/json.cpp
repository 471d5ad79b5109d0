#include "tools/report/json.hpp"

#include "tools/report/exit_status.hpp"

namespace gcnsim::tools {

Json json_report() { return {{"schema", 1}}; }

Json to_json(const sim::StallCycles& stalls) {
  Json json = Json::object();
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (stalls[cause] != 0) json[std::string(name(static_cast<sim::Stall>(cause)))] = stalls[cause];
  }
  return json;
}

Json source_json(std::span<const Location> chain) {
  if (chain.empty()) return {};
  const auto place = [](const Location& location) { return Json{{"file", location.file}, {"line", location.line}}; };
  Json json = place(chain.front());
  for (const Location& caller : chain.subspan(1)) json["inlined_at"].push_back(place(caller));
  return json;
}

Json to_json(const isa::Program& program, std::span<const isa::Finding> findings) {
  const auto line_of = [&](uint32_t index) {
    return index == isa::kNoInstruction ? Json() : Json(program.origins[index].location.line);
  };
  const auto source_at = [&](uint32_t index) {
    return index == isa::kNoInstruction ? Json() : source_json(isa::source_chain(program.origins[index].source.get()));
  };
  Json json = Json::array();
  for (const isa::Finding& finding : findings) {
    json.push_back({{"kind", finding.kind},
                    {"severity", to_string(finding.severity)},
                    {"line", line_of(finding.instruction)},
                    {"cause_line", line_of(finding.cause)},
                    {"message", finding.message},
                    {"rule", isa::rule_of(finding)},
                    {"source", source_at(finding.instruction)},
                    {"cause_source", source_at(finding.cause)}});
  }
  return json;
}

std::string error_json(const Error& error, int exit_status) {
  const auto known = [](uint32_t number) { return number == 0 ? Json() : Json(number); };
  const Location& location = error.location();
  Json json = json_report();
  json["error"] = {{"kind", exit_status == kExitKernelFault ? "fault" : "input"},
                   {"message", error.message()},
                   {"file", location.file.empty() ? Json() : Json(location.file)},
                   {"line", known(location.line)},
                   {"column", known(location.column)}};
  json["exit_status"] = exit_status;
  return to_text(json);
}

std::string to_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

}  // namespace gcnsim::tools
