#pragma once

#include <cstdint>

#include "isa/counters.hpp"
#include "isa/wave.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {

struct WaveEvent {
  uint64_t wave = 0;  // counted over the launch, in dispatch order
  uint64_t group = 0;
  uint32_t unit = 0;
  uint32_t simd = 0;
  Cycle cycle = 0;
};

struct IssueEvent {
  uint64_t wave = 0;
  uint32_t instruction = 0;
  Cycle cycle = 0;
  Cycle busy = 0;  // cycles for which it occupies its unit
  Cycle done = 0;  // when a memory instruction's counter comes down; otherwise cycle + busy
  uint64_t exec = 0;
  isa::Counts counts{};                       // the wave's counters just after issue
  const isa::Footprint* footprint = nullptr;  // of a memory instruction; valid during the call
  const isa::Wave* state = nullptr;           // after the instruction, in a functional run; valid during the call
};

struct StallEvent {
  uint64_t wave = 0;
  uint32_t instruction = 0;
  uint32_t culprit = 0;
  Stall cause = Stall::fetch;
  Cycle begin = 0;
  Cycle end = 0;
};

// Sees a run as it happens. One wave's events come in order; different waves' may be some hundred cycles apart.
// A functional run sends no stalls, and all its cycles are 0.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void wave_started(const WaveEvent& /*event*/) {}
  virtual void issued(const IssueEvent& /*event*/) {}
  virtual void stalled(const StallEvent& /*event*/) {}
  virtual void wave_ended(const WaveEvent& /*event*/) {}
};

}  // namespace gcnsim::sim
