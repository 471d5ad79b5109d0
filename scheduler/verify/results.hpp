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
};

// Compares bit for bit: buffers, by name where both runs use the same names and otherwise by position; global
// variables; and for snippets, written memory and the registers of wave 0 that `first` writes.
ResultComparison compare_results(const Execution& first, const Execution& second);

}  // namespace gcnsim::scheduler
