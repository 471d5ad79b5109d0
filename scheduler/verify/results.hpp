#pragma once

#include <string>
#include <vector>

#include "isa/memory.hpp"
#include "sim/launch/launch.hpp"
#include "sim/profile.hpp"

namespace gcnsim::scheduler {

// A finished run, with all that it left behind.
struct Execution {
  isa::Memory memory;
  sim::Launch launch;
  sim::Profile profile;
};

// Each entry is a phrase for a report.
struct ResultComparison {
  std::vector<std::string> compared;
  std::vector<std::string> skipped;
  std::vector<std::string> differences;
  std::vector<std::string> tolerated;  // differences within the tolerance
  double tolerance = 0;
  double largest_error = 0;  // relative, over the floating-point buffers
};

// Compares bit for bit: buffers, by name where both runs use the same names and otherwise by position; global
// variables; and for snippets, written memory and the registers of wave 0 that `first` writes. With a
// `tolerance`, floating-point elements may differ by that share of the larger one.
ResultComparison compare_results(const Execution& first, const Execution& second, double tolerance = 0);

}  // namespace gcnsim::scheduler
