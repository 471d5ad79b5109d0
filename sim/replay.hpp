#pragma once

#include <cstdint>
#include <span>

#include "sim/cu/issue_cost.hpp"
#include "sim/gpu.hpp"
#include "sim/profile.hpp"
#include "sim/stall.hpp"

// Prices an instruction order through the compute unit's own rules, without executing it.

namespace gcnsim::sim {

// Stands in for a memory instruction's addresses and the state of the caches.
struct MemoryCost {
  int32_t unit_cycles = 0;  // that it keeps the LDS or the address unit busy
  int32_t latency = 0;      // from the start of that service to done
};

// One instruction on a wave's path. Set cost.address and cost.size when the instruction moves or changes encoding.
struct Step {
  IssueCost cost;
  MemoryCost memory;
  bool taken = false;  // a branch that jumps
};

// With the mean memory cost that `recorded` holds, or an assumed one if it is null or never ran.
Step make_step(const Gpu& gpu, const isa::Instruction& instruction, const LineProfile* recorded = nullptr);

// One wave alone in a compute unit, a step at a time. A plain value: copy it to try another order.
class LoneWave {
 public:
  explicit LoneWave(const Gpu& gpu);

  // When the step would issue if it came next.
  Cycle earliest(const Step& step) const;
  // Issues it at that cycle, which is returned. The cycles lost before it are added to `stalls`.
  Cycle issue(const Step& step, StallCycles* stalls = nullptr);
  // The wave's next turn, and the cycle by which all its memory instructions are done too.
  Cycle now() const;
  Cycle drained() const;
};

struct Replay {
  Cycle cycles = 0;
  StallCycles stalls;
};

// Runs `path` `repeats` times in each of `waves` waves of one compute unit, dealt to the SIMDs in turn.
// Barriers join each `waves_per_group` of them.
Replay replay(const Gpu& gpu, std::span<const Step> path, uint32_t waves, uint32_t repeats = 1,
              uint32_t waves_per_group = 1);

}  // namespace gcnsim::sim
