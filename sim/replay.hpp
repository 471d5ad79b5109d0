#pragma once

#include <cstdint>
#include <span>

#include "sim/cu/fast/issue_cost.hpp"
#include "sim/cu/fast/simd_ports.hpp"
#include "sim/cu/fast/wave_clock.hpp"
#include "sim/gpu.hpp"
#include "sim/profile.hpp"
#include "sim/stall.hpp"

// Prices an instruction order through the compute unit's own rules, without executing it.

namespace gcnsim::sim {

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
  // `gpu` must outlive it. With `in_step`, a wave on each other SIMD makes each of its accesses just before it does, as
  // in a workgroup that barriers keep together.
  explicit LoneWave(const Gpu& gpu, bool in_step = false) : gpu_(&gpu), in_step_(in_step), clock_(0) {}

  // When the step would issue if it came next.
  Cycle earliest(const Step& step) const {
    return on_turn(std::max({now(), clock_.bound(*gpu_, step.cost, 0).cycle(), ports_.free(step.cost.port).cycle()}),
                   0);
  }
  // Issues it at that cycle, which is returned. The cycles that it loses or holds the wave for go to `stalls`.
  Cycle issue(const Step& step, StallCycles* stalls = nullptr);
  // The wave's next turn, and the cycle by which all its memory instructions are done too.
  Cycle now() const { return clock_.next_turn(); }
  Cycle drained() const { return on_turn(std::max(now(), clock_.drained().cycle()), 0); }
  // When the latest memory instruction is done.
  Cycle last_done() const { return last_done_; }

 private:
  void serve_others(const Step& step, Cycle ready);

  const Gpu* gpu_;
  bool in_step_;
  Cycle last_done_ = 0;
  SimdPorts ports_;
  WaveClock clock_;
  MemoryPipes pipes_;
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
