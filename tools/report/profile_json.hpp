#pragma once

#include "gcnsim/results.hpp"
#include "tools/api/phases.hpp"
#include "tools/api/source_profile.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::tools {

// The parts of a run's JSON that sum over its instructions.

Json loops_json(const isa::Program& program, const Phases& phases);
Json source_costs_json(const isa::Program& program, const std::vector<SourceCost>& costs);
// Adds `flops_per_second`, its peak and share, `arithmetic` and `traffic`.
void add_rates(const Throughput& throughput, double seconds, Json& json);

}  // namespace gcnsim::tools
