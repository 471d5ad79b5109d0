#pragma once

#include <string>
#include <vector>

#include "sim/gpu.hpp"
#include "sim/launch/launch.hpp"
#include "sim/profile.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {

// A finished run, as the reports see it.
struct RunView {
  const sim::Gpu& gpu;
  const sim::Launch& launch;
  const sim::Profile& profile;
  bool timed = true;

  const isa::Program& program() const { return *launch.program; }
  // The kernel's instructions, and those of other functions that ran, in address order.
  std::vector<uint32_t> listed() const;
};

// Cycles, occupancy, unit use, the bottleneck, the listing, memory accesses, findings and assumptions.
// A long listing shows only its costliest lines, unless `whole_listing` is set.
std::string run_text(const RunView& run, const TextStyle& style, bool whole_listing);

// Wave 0's final registers.
std::string registers_text(const RunView& run, const TextStyle& style);

}  // namespace gcnsim::tools
