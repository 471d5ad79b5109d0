#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "isa/reader/reader.hpp"
#include "scheduler/verify/verify.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::scheduler {

constexpr int kDefaultEffort = 3;
constexpr int kMostEffort = 9;

struct ScheduleOptions {
  std::string kernel;  // empty: all of them
  // What to tune for and to verify on. With none, nothing is executed: blocks are weighed by their loop depth, and
  // only the static proof is made.
  std::optional<sim::LaunchRequest> request;
  sim::RunOptions run_options;
  int effort = kDefaultEffort;  // 0 is list scheduling alone; each step doubles the search
  bool rename = false;
  bool pipeline = false;
  bool no_alias = false;  // a promise that memory reached through one pointer argument is not reached through another
  bool trust_rules = false;                          // also remove the nops and waits that no known rule explains
  std::string range;                                 // "FIRST:LAST" or "LABEL": nothing outside it moves
  std::function<void(const std::string&)> progress;  // told of each step
};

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
  Verdict verdict;
  std::vector<Move> moves;
  std::vector<uint32_t> unexplained;        // the input's nops and waits that are kept, though no rule explains them
  std::vector<std::string> notes;           // whole sentences, as are the next three
  std::vector<std::string> stray_accesses;  // of the input, outside its LDS
  std::vector<std::string> assumptions;
  std::vector<std::string> rejections;  // of faster schedules that failed verification
};

struct Schedule {
  std::string text;
  isa::Program program;  // read from `text`
  // For each instruction of `program`, the input's instruction that it is, or is a copy of; or kNoInstruction.
  std::vector<uint32_t> origins;
  std::vector<KernelSchedule> kernels;
};

// Each kernel in the result is verified, and is no slower than it was unless it lacked a wait or nop. `read_options`
// are those that gave `program` and `listing`. Throws an InputError.
Schedule schedule(const isa::Program& program, const isa::Listing& listing, const isa::ReadOptions& read_options,
                  const sim::Gpu& gpu, const ScheduleOptions& options);

}  // namespace gcnsim::scheduler
