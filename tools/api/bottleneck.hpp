#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "isa/program.hpp"
#include "sim/gpu.hpp"
#include "sim/profile.hpp"

// Reads a timed run's profile for the answer to "why is this slow?".

namespace gcnsim::tools {

struct UnitLoad {
  std::string_view key;    // in JSON: "valu"
  std::string_view label;  // in text: "VALU"
  double share = 0;        // of its peak, over the compute units that ran
};

std::vector<UnitLoad> unit_loads(const sim::Gpu& gpu, const sim::Profile& profile);

struct Bottleneck {
  std::string name;  // a unit's key, a stall's name, "dispatch" or "issue"
  std::string sentence;
};

Bottleneck find_bottleneck(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile);

// The cause with the most cycles.
sim::Stall main_cause(const sim::StallCycles& stalls);

// What is wrong with a memory instruction's addresses, in words, or nothing.
std::string access_problem(const sim::Gpu& gpu, const isa::Instruction& instruction, const sim::MemoryProfile& memory);

}  // namespace gcnsim::tools
