#pragma once

#include <compare>
#include <string>
#include <vector>

#include "isa/program.hpp"
#include "sim/gpu.hpp"
#include "tools/hardware/validate/variables.hpp"

namespace gcnsim::tools {

// One simulation. Rows that need the same one share it.
struct Trial {
  std::string gpu;
  std::vector<std::string> settings;  // KEY=VALUE
  std::string assembly;
  std::string launch;                  // a launch file
  std::string setup;                   // a kernel that first fills the buffers, untimed
  std::vector<std::string> followers;  // kernels that are launched after the launch file's own, and timed with it
  uint32_t waves = 0;
  bool warm = false;

  auto operator<=>(const Trial&) const = default;
};

struct TrialResult {
  double cycles = 0;
  double gap = 0;  // in wave 0, from the first issue at the label `from` to the first at `to`
};

Trial make_trial(const Variables& variables);

isa::Program assemble_trial(const Trial& trial, const sim::Gpu& gpu);

TrialResult run_trial(const Trial& trial, const isa::Program& program, const sim::Gpu& gpu);

}  // namespace gcnsim::tools
