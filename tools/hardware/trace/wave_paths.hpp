#pragma once

#include <vector>

#include "sim/cu/fast/issue_cost.hpp"
#include "tools/hardware/trace/traced_kernel.hpp"

// A trace's waves in the simulator's terms. Time starts with the first wave, and SIMD n's turns are n cycles late.

namespace gcnsim::tools {

struct TracedStep {
  sim::Cycle tried = 0;
  sim::Cycle issued = 0;
  uint32_t instruction = 0;
  uint32_t awaited = isa::kNoInstruction;  // of a wait: the memory instruction that it ended with, if it waited for one
  // Of a memory instruction. `latency` runs from its issue.
  sim::MemoryCost memory;
  sim::Cycle done_by = sim::kNever;  // when a wait showed it to be done
  isa::Counts counts{};              // that no wait has yet shown to be done
  bool taken = false;
};

struct WavePath {
  uint32_t unit = 0;
  uint32_t simd = 0;
  uint32_t group = 0;  // those that meet at barriers, numbered in the order of their starts
  uint32_t place = 0;  // in its group
  sim::Cycle begin = 0;
  sim::Cycle end = 0;
  std::vector<TracedStep> steps;
};

struct TracedPaths {
  std::vector<sim::IssueCost> costs;  // for each instruction of the program
  std::vector<WavePath> waves;        // in the order of their starts
  uint32_t units = 0;
  uint32_t waves_per_group = 1;  // the most
  uint32_t unfinished = 0;       // waves whose records stop before s_endpgm
};

TracedPaths find_paths(const ThreadTrace& trace, const TracedKernel& traced);

// The cause of waiting for that memory instruction.
sim::Stall wait_cause(const sim::IssueCost& awaited);

}  // namespace gcnsim::tools
