#include "isa/number_text.hpp"
#include "tools/hardware/trace/trace_report.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kDisagreementsInJson = 20;

// {file, line} of "path:line", or null.
Json source_json(const std::string& source) {
  if (source.empty()) return nullptr;
  const size_t colon = source.rfind(':');
  const auto line = parse_number<uint32_t>(std::string_view(source).substr(colon + 1));
  return {{"file", line ? source.substr(0, colon) : source}, {"line", line.value_or(0)}};
}

Json side_json(const TraceComparison& comparison, const sim::Profile& profile) {
  const std::vector<isa::Origin>& origins = comparison.traced.job.program.origins;
  Json json = {{"waves", profile.waves},
               {"instructions", profile.instructions},
               {"cycles", profile.cycles != 0 ? Json(profile.cycles) : Json()},
               {"wave_cycles", profile.wave_cycles},
               {"stalls", to_json(profile.stalls)},
               {"loops", Json::array()},
               {"lines", Json::array()},
               {"source_lines", Json::array()}};
  for (const ProfiledLoop& loop : comparison.loops) {
    json["loops"].push_back({{"line", origins[loop.header].location.line},
                             {"last_line", origins[loop.body.back()].location.line},
                             {"trips", loop.trips(profile)},
                             {"cycles_per_trip", loop.cycles_per_trip(profile)}});
  }
  for (size_t index = 0; index < profile.lines.size(); ++index) {
    const sim::LineProfile& line = profile.lines[index];
    if (origins[index].location.line == 0 && line.executed == 0) continue;
    Json culprits = Json::object();
    for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
      if (line.stalls[cause] == 0) continue;
      culprits[std::string(name(static_cast<sim::Stall>(cause)))] = origins[line.culprits[cause]].location.line;
    }
    json["lines"].push_back({{"line", origins[index].location.line},
                             {"text", origins[index].text},
                             {"source", source_json(comparison.traced.sources[index])},
                             {"executed", line.executed},
                             {"stalls", to_json(line.stalls)},
                             {"culprits", std::move(culprits)}});
  }
  for (const SourceLineCycles& line : by_source_line(comparison.traced, profile)) {
    Json& entry = json["source_lines"].emplace_back(source_json(line.source));
    entry["executed"] = line.executed;
    entry["stalls"] = to_json(line.stalls);
  }
  return json;
}

}  // namespace

Json trace_json(const TraceComparison& comparison) {
  const Job& job = comparison.traced.job;
  Json json = json_report();
  json["gpu"] = job.gpu.name;
  json["target"] = job.gpu.target.processor;
  json["kernel"] = comparison.traced.kernel().name;
  json["hardware"] = side_json(comparison, comparison.hardware);
  json["hardware"]["clock_mhz"] = comparison.trace.clock_mhz ? Json(*comparison.trace.clock_mhz) : Json();
  json["model"] = nullptr;
  if (const auto& model = comparison.model) {
    Json& side = json["model"] = side_json(comparison, model->profile);
    side["mode"] = model->simulated_waves != 0 ? "launch" : "path";
    side["simulated_waves"] = model->simulated_waves != 0 ? model->simulated_waves : model->profile.waves;
    side["taken_from_trace"] = comparison.taken();
    side["predicted"] = comparison.predicted();
  }
  Json& disagreements = json["disagreements"] = Json::array();
  for (const uint32_t index : comparison.disagreements()) {
    if (disagreements.size() == kDisagreementsInJson) break;
    disagreements.push_back({{"line", job.program.origins[index].location.line},
                             {"hardware", cycles_of(comparison.hardware.lines[index])},
                             {"model", cycles_of(comparison.model->profile.lines[index])}});
  }
  json["assumptions"] = comparison.assumptions;
  return json;
}

}  // namespace gcnsim::tools
