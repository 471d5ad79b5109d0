#include "tools/report/profile_json.hpp"

namespace gcnsim::tools {

Json loops_json(const isa::Program& program, const Phases& phases) {
  Json loops = Json::array();
  for (const SteadyLoop& loop : phases.loops) {
    const std::optional<Location> source = loop_source(program, loop.loop);
    loops.push_back({{"line", program.origins[loop.loop.header].location.line},
                     {"last_line", program.origins[loop.loop.body.back()].location.line},
                     {"source", source ? source_json({&*source, 1}) : Json()},
                     {"trips", loop.trips},
                     {"share", loop.share},
                     {"cycles_per_trip", loop.cycles_per_trip},
                     {"floor", loop.floor},
                     {"limiter", loop.limiter.key}});
  }
  return loops;
}

Json source_costs_json(const isa::Program& program, const std::vector<SourceCost>& costs) {
  Json lines = Json::array();
  for (const SourceCost& cost : costs) {
    lines.push_back({{"file", cost.location.file},
                     {"line", cost.location.line},
                     {"executed", cost.executed},
                     {"stalls", to_json(cost.stalls)},
                     {"wave_cycles", cost.cycles()},
                     {"costliest_line", program.origins[cost.costliest].location.line}});
  }
  return lines;
}

void add_rates(const Throughput& throughput, double seconds, Json& json) {
  const double rate = ratio(throughput.flops, seconds);
  json["flops_per_second"] = rate;
  json["peak_flops_per_second"] = throughput.peak_flops;
  json["flops_share"] = ratio(rate, throughput.peak_flops);
  json["arithmetic"] = throughput.arithmetic.empty() ? Json() : Json(throughput.arithmetic);
  for (const auto& [level, bytes, peak] : throughput.traffic) {
    json["traffic"][level] = {{"bytes", bytes},
                              {"bytes_per_second", ratio(bytes, seconds)},
                              {"peak_bytes_per_second", peak},
                              {"share", ratio(bytes, seconds * peak)}};
  }
}

}  // namespace gcnsim::tools
