#pragma once

#include <cstdint>

#include "sim/cu/memory_pipes.hpp"
#include "sim/events.hpp"

namespace gcnsim::sim {

// Stands for a latency that the driver will give later, by answer(). It is longer than any real one.
constexpr int32_t kAnswerLater = 1 << 30;
// Whether a time that the driver has yet to give went into `cycle`.
constexpr bool rests_on_answer(Cycle cycle, Cycle now) { return cycle - now >= kAnswerLater - kAnswerLater / 4; }
// The longest real one.
constexpr int32_t kLongestAnswer = kAnswerLater / 2;

// Stands for the next instruction of a wave that has ended.
constexpr uint32_t kWaveEnded = isa::kNoInstruction;

// What a compute unit asks of whatever its waves compute: a real launch, or a replayed path.
//
// A driver that shares caches with other units may not know everything at once. It can refuse a run or a vector access:
// the unit stops just before that instruction, and asks again when it next runs. Or it can give kAnswerLater for a
// latency: the unit goes on, and a wave that needs the answer waits for resume(). The real latency of an access must
// then reach past the limit of run_until(). None of this changes a cycle.
class WaveDriver {
 public:
  // Straight code from the instruction asked for to `last`.
  struct Run {
    const uint64_t* accesses = nullptr;  // whatever the driver needs for memory_cost()
    uint32_t last = 0;
    uint32_t next = 0;  // after `last`, or kWaveEnded
    bool taken = false;
  };

  static constexpr Run kRefusedRun = {nullptr, kWaveEnded, 0, false};
  static constexpr MemoryCost kRefusedAccess = {-1, 0};

  virtual ~WaveDriver() = default;
  virtual Run run(uint32_t slot, uint32_t first, Cycle now) = 0;
  // Asked once for each memory instruction of a run, in order. It moves `accesses` on.
  virtual MemoryCost memory_cost(const uint64_t*& accesses, uint32_t instruction, Cycle start) = 0;
  // When code that would come at `wanted` from the instruction cache really comes.
  virtual Cycle fetch(uint32_t /*instruction*/, Cycle wanted) { return wanted; }
  // The cycle at which the oldest access or fetch that is still unanswered ends.
  virtual Cycle answer() { return 0; }
  // Adds what only the driver knows.
  virtual void complete(IssueEvent& /*event*/) {}
  // The slot is free again. This may admit new waves.
  virtual void retired(uint32_t slot, Cycle now, bool last_of_group) = 0;
};

}  // namespace gcnsim::sim
