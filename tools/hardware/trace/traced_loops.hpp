#pragma once

#include <vector>

#include "sim/profile.hpp"
#include "tools/hardware/trace/wave_paths.hpp"

namespace gcnsim::tools {

struct TracedLoop {
  uint32_t header = 0;
  std::vector<uint32_t> body;  // its instructions in address order, with those of the loops inside it

  uint64_t trips(const sim::Profile& profile) const { return profile.lines[header].executed; }
  sim::Cycle cycles(const sim::Profile& profile) const;
  double cycles_per_trip(const sim::Profile& profile) const;
};

// The natural loops that some wave went round, in address order.
std::vector<TracedLoop> find_loops(const isa::Program& program, uint32_t entry, const TracedPaths& paths,
                                   const sim::Profile& measured);

}  // namespace gcnsim::tools
