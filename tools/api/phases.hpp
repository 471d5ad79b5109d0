#pragma once

#include <vector>

#include "sim/launch/launch.hpp"
#include "tools/api/loops.hpp"
#include "tools/api/unit_loads.hpp"

namespace gcnsim::tools {

// A loop in its steady state. Cycles are those of one wave.
struct SteadyLoop {
  ProfiledLoop loop;
  uint64_t trips = 0;
  double share = 0;  // of the waves' time
  double cycles_per_trip = 0;
  double floor = 0;  // what its busiest unit needs for a trip of each wave that shares it
  UnitLoad limiter;  // with the floor's share of a trip
};

// A timed run as start-up, loops and the rest. Cycles are summed over the waves.
struct Phases {
  std::vector<SteadyLoop> loops;  // costliest first
  sim::Cycle startup = 0;         // before the first loop, and the first fetch of each loop's code
  sim::Cycle steady = 0;
  sim::Cycle rest = 0;
};

Phases find_phases(const sim::Gpu& gpu, const sim::Launch& launch, const sim::Profile& profile);

}  // namespace gcnsim::tools
