#pragma once

#include <set>
#include <utility>
#include <vector>

#include "isa/program.hpp"
#include "sim/profile.hpp"

namespace gcnsim::tools {

// A loop that some wave went round.
struct ProfiledLoop {
  uint32_t header = 0;
  std::vector<uint32_t> body;  // its instructions in address order, with those of the loops inside it

  uint64_t trips(const sim::Profile& profile) const { return profile.lines[header].executed; }
  sim::Cycle cycles(const sim::Profile& profile) const;
  double cycles_per_trip(const sim::Profile& profile) const;
};

// From one instruction to the next that ran.
using Steps = std::set<std::pair<uint32_t, uint32_t>>;

// Those that a run's counts show. A call leads both to its function and to the instruction after it.
Steps steps_taken(const isa::Program& program, const isa::Kernel& kernel, const sim::Profile& profile);

// In address order.
std::vector<ProfiledLoop> natural_loops(uint32_t entry, const Steps& steps);

// The wave-cycles of one instruction: its turns and its stalls.
inline sim::Cycle cycles_of(const sim::LineProfile& line) {
  return sim::kTurn * static_cast<sim::Cycle>(line.executed) + line.stalls.total();
}

}  // namespace gcnsim::tools
