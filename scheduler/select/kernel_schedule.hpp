#pragma once

#include <string>
#include <vector>

#include "scheduler/verify/verify.hpp"
#include "sim/profile.hpp"

namespace gcnsim::scheduler {

struct Figures {
  sim::Cycle cycles = 0;
  sim::Occupancy occupancy;
  sim::StallCycles stalls;
  uint64_t instructions = 0;
  isa::RegisterCounts registers;
};

// An instruction of the input that now runs at another place.
struct Move {
  uint32_t instruction = 0;
  int distance = 0;  // in instructions; negative is earlier
  std::string reason;
};

struct KernelSchedule {
  std::string name;
  bool changed = false;
  bool estimated = false;  // the figures come from no run
  Figures before;
  Figures after;
  sim::Cycle lower_bound = 0;  // for any order of the result's blocks; 0 if the figures are estimated
  // The gain if memory's latencies were halved and its bandwidths doubled, and the reverse; 0 where it was not timed.
  std::array<double, 2> gains_at_other_memory{};
  Verdict verdict;
  std::vector<Move> moves;
  std::vector<uint32_t> unexplained;        // the input's nops and waits that are kept, though no rule explains them
  std::vector<std::string> notes;           // whole sentences, as are the next three
  std::vector<std::string> stray_accesses;  // of the input, outside its LDS
  std::vector<std::string> assumptions;
  std::vector<std::string> rejections;  // of faster schedules that failed verification
};

}  // namespace gcnsim::scheduler
