#include "tools/report/run_json.hpp"

#include "tools/api/bottleneck.hpp"
#include "tools/api/throughput.hpp"
#include "tools/report/profile_json.hpp"

namespace gcnsim::tools {
namespace {

Json memory_json(const RunView& run, uint32_t index) {
  const sim::MemoryProfile& memory = run.profile.lines[index].memory;
  const std::string problem = access_problem(run.gpu, run.program().code[index], memory);
  Json json;
  json["bytes_used"] = memory.bytes_used;
  json["bytes_moved"] = memory.bytes_moved;
  json["lines"] = memory.lines;
  json["l1_hits"] = memory.l1_hits;
  json["l2_requests"] = memory.l2_requests;
  json["l2_hits"] = memory.l2_hits;
  json["bank_conflict_cycles"] = memory.bank_conflict_cycles;
  json["bank_conflict_ways"] = memory.worst_conflict;
  json["unit_cycles"] = memory.unit_cycles;
  json["lane_stride"] = memory.regular ? Json(memory.lane_stride) : Json();
  json["problem"] = problem.empty() ? Json() : Json(problem);
  return json;
}

Json line_json(const RunView& run, uint32_t index) {
  const std::vector<isa::Origin>& origins = run.program().origins;
  const sim::LineProfile& line = run.profile.lines[index];
  Json json;
  json["line"] = origins[index].location.line;
  json["text"] = origins[index].text;
  json["executed"] = line.executed;
  json["first_issue"] = line.first_issue ? Json(*line.first_issue) : Json();
  json["stalls"] = to_json(line.stalls);
  Json& culprits = json["culprits"] = Json::object();
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (line.stalls[cause] == 0) continue;
    culprits[std::string(name(static_cast<sim::Stall>(cause)))] = origins[line.culprits[cause]].location.line;
  }
  for (const Location& place : origins[index].expansions) json["expanded_from"].push_back(to_string(place));
  if (origins[index].source) json["source"] = source_json(isa::source_chain(origins[index].source.get()));
  if (line.memory.accesses != 0) json["memory"] = memory_json(run, index);
  return json;
}

Json registers_json(const sim::FinalRegisters& registers) {
  const auto file_json = [](const std::vector<isa::Lanes>& file) {
    Json json = Json::array();
    for (const isa::Lanes& lanes : file) json.push_back(std::vector(lanes.begin(), lanes.end()));
    return json;
  };
  Json json;
  json["s"] = std::vector(registers.scalars.begin(), registers.scalars.begin() + isa::kSgprLimit);
  json["v"] = file_json(registers.vgprs);
  json["a"] = file_json(registers.agprs);
  json["vcc"] = registers.pair(isa::kVcc);
  json["exec"] = registers.pair(isa::kExec);
  json["scc"] = registers.scalars[isa::kScc];
  json["m0"] = registers.scalars[isa::kM0];
  return json;
}

void add_timing(const RunView& run, Json& json) {
  const sim::Profile& profile = run.profile;
  const Phases phases = find_phases(run.gpu, run.launch, profile);
  const Bottleneck bottleneck = find_bottleneck(run.gpu, run.launch, profile, phases);
  json["cycles"] = profile.cycles;
  json["seconds"] = run.gpu.seconds(profile.cycles);
  json["wave_cycles"] = profile.wave_cycles;
  json["issue_cycles"] = sim::kTurn * profile.instructions;
  json["compute_units"] = profile.units_used;
  json["bottleneck"] = bottleneck.name;
  json["explanation"] = bottleneck.sentence;
  for (const UnitLoad& load : unit_loads(run.gpu, profile)) json["unit_use"][std::string(load.key)] = load.share;
  json["l2_bytes"] = profile.use.l2_bytes;
  json["dram_read_bytes"] = profile.use.dram_read_bytes;
  json["dram_write_bytes"] = profile.use.dram_write_bytes;
  add_rates(throughput_of(run.gpu, run.program(), profile), run.gpu.seconds(profile.cycles), json);
  json["loops"] = loops_json(run.program(), phases);
  json["phases"] = {{"startup", phases.startup}, {"loops", phases.steady}, {"rest", phases.rest}};
}

}  // namespace

Json run_json(const RunView& run, bool with_registers) {
  const sim::Profile& profile = run.profile;
  Json json = json_report();
  json["gpu"] = run.gpu.name;
  json["target"] = run.gpu.target.processor;
  json["kernel"] = run.launch.kernel->name;
  json["waves"] = profile.waves;
  json["instructions"] = profile.instructions;
  json["cycles"] = nullptr;
  json["seconds"] = nullptr;
  json["flops"] = profile.flops;
  json["loops"] = Json::array();
  if (run.timed) add_timing(run, json);
  json["sampled"] = profile.sampling.has_value();
  if (const auto& sampling = profile.sampling) {
    json["sample"] = {{"workgroups_timed", sampling->groups_timed},
                      {"workgroups", sampling->groups},
                      {"error", sampling->error},
                      {"uneven", sampling->uneven}};
  }
  json["occupancy"] = profile.occupancy.waves_per_simd;
  json["occupancy_limiter"] = name(profile.occupancy.limiter);
  json["stalls"] = to_json(profile.stalls);
  Json& lines = json["lines"] = Json::array();
  for (const uint32_t index : run.listed()) lines.push_back(line_json(run, index));
  const SourceProfile sources = profile_by_source(run.program(), profile);
  json["source_lines"] = source_costs_json(run.program(), sources.lines);
  json["inlined_calls"] = source_costs_json(run.program(), sources.calls);
  json["findings"] = to_json(run.program(), profile.findings);
  json["assumptions"] = profile.assumptions;
  if (with_registers) json["registers"] = registers_json(profile.registers);
  return json;
}

}  // namespace gcnsim::tools
