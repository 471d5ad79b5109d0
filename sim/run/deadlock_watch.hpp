#pragma once

#include <cstdint>
#include <span>

#include "sim/run/running_wave.hpp"

namespace gcnsim::sim {

// Barriers cannot deadlock, since a wave that ends leaves them; loops that wait for memory can. Now and then, ever more
// rarely, this notes the state of every live wave. If each is at a barrier or comes round to exactly that state,
// storing what it stored on the lap before, and all do so again after that, then none can ever move on.
class DeadlockWatch {
 public:
  // Whether a look is due, after so many instructions in all.
  bool due(uint64_t instructions) const { return instructions >= next_look_; }

  // Returns the oldest spinning wave if the live ones are deadlocked.
  const RunningWave* look(std::span<RunningWave* const> live, uint64_t instructions);

  // Follows a run of a wave that has a lap. `first` is the run's first instruction.
  static void follow(RunningWave& wave, uint32_t first);

 private:
  uint64_t next_look_ = 1 << 18;
  int stuck_looks_ = -1;  // -1 between watches
};

}  // namespace gcnsim::sim
