#pragma once

#include <array>
#include <string>

#include "scheduler/verify/results.hpp"
#include "scheduler/verify/verify.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::tools {

struct ComparedRun {
  const sim::Gpu& gpu;
  const scheduler::Execution& run;
};

// Two versions after their timed runs.
struct Comparison {
  std::array<ComparedRun, 2> sides;
  scheduler::ResultComparison results;
  bool needed_fixed_order = false;  // the timed results differed, but not those with one wave order and no clock
  scheduler::Verdict proof;
};

std::string comparison_text(const Comparison& comparison);
std::string comparison_json(const Comparison& comparison);

}  // namespace gcnsim::tools
