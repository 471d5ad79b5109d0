#pragma once

#include <map>
#include <stop_token>
#include <string>

#include "scheduler/passes/loops.hpp"
#include "scheduler/passes/rename.hpp"

namespace gcnsim::scheduler {

// What is done to one innermost loop, or to one block outside those.
struct Treatment {
  LoopPlan loop;
  bool drops_skips = false;  // in a loop: also those that save time
  bool uses_ranges = false;  // LDS accesses pass each other where their addresses allow
  Renaming renaming = Renaming::none;
  uint32_t waves = 1;  // that its order is chosen for; 0 keeps the order

  auto operator<=>(const Treatment&) const = default;
};

// What leaves its block. Each does what those before it do.
enum class Motion : uint8_t { none, arguments, slices, skips, spare_registers };
enum class Priorities : uint8_t { kept, removed, placed };

// One way to put the passes together.
struct Recipe {
  Motion motion = Motion::none;
  Priorities priorities = Priorities::kept;
  bool sheds_waves = false;  // renaming may lower the occupancy
  bool cold = true;          // see ReorderOptions
  int effort = 0;
  Treatment usual;
  std::map<uint32_t, Treatment> special;  // by part

  const Treatment& treatment_of(uint32_t part) const;
  auto operator<=>(const Recipe&) const = default;
};

// For the log.
std::string describe(const Recipe& recipe);

// How many waves a SIMD must still hold.
struct Occupancies {
  uint32_t present = 1;
  uint32_t fewest = 1;     // that the launch could do with
  uint32_t for_loops = 1;  // pipelining may go as far as this
};

struct Candidate {
  Recipe recipe;
  Code code;
  std::map<uint32_t, LoopOutcome> loops;  // by part
  std::vector<std::string> notes;         // on all else
};

// The first half of a recipe, which is quick: all but the order within each block.
Candidate restructure(const KernelContext& context, const Code& input, const Recipe& recipe, const Occupancies& waves);
// The second half.
void schedule_blocks(const KernelContext& context, Candidate& candidate, const Occupancies& waves,
                     const std::stop_token& stop);

// The trials of the search for each instruction.
int64_t trials_for(int effort);

}  // namespace gcnsim::scheduler
