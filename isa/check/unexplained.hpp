#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "isa/check/hazards.hpp"
#include "isa/check/surroundings.hpp"
#include "isa/counters.hpp"

namespace gcnsim::isa {

// A run of nops, or a wait, that does more than any known rule asks. Its author may know a rule that we do not.
struct Unexplained {
  uint32_t begin = 0;  // its instructions in Program::code
  uint32_t end = 0;
  // Of a wait, the fields that nothing explains; the others are at their limits.
  std::optional<Counts> fields;
  bool may_be_fence = false;  // each of those fields completes something, so the order of memory keeps it anyway
  // What it may be there to hold apart: an instruction of the one list from one of the other. Either may hold kOutside.
  std::vector<uint32_t> before;
  std::vector<uint32_t> after;
};

// In address order.
std::vector<Unexplained> find_unexplained(const Program& program, const Kernel& kernel, const ControlFlow& flow);

// A run of nops that is no padding, and what the rules make of it.
struct NopRun {
  uint32_t end = 0;
  int provided = 0;           // wait states
  std::optional<int> needed;  // nothing if too many paths follow
};

// The run that starts at `index`, if one does. `recent` is the history just before it.
std::optional<NopRun> nop_run_at(const Program& program, const ControlFlow& flow, const RecentInstructions& recent,
                                 const Block& block, uint32_t index);

}  // namespace gcnsim::isa
