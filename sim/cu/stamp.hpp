#pragma once

#include <compare>
#include <cstdint>

#include "sim/stall.hpp"

namespace gcnsim::sim {

// Later than any run.
constexpr Cycle kNever = Cycle{1} << 61;

// A cycle, with the instruction and the cause to blame for waiting until then. One word that orders by cycle, so that
// the latest of several bounds brings its own explanation along.
class Stamp {
 public:
  static constexpr int kInstructionBits = 21;
  static constexpr int kCauseBits = 5;
  static constexpr uint32_t kInstructionLimit = 1U << kInstructionBits;
  static constexpr Cycle kCycleLimit = Cycle{1} << (62 - kInstructionBits - kCauseBits);

  // Long ago.
  constexpr Stamp() = default;
  constexpr Stamp(Cycle cycle, uint32_t instruction, Stall cause = {})
      : bits_(cycle << kCycleShift | static_cast<int64_t>(cause) << kInstructionBits | instruction) {}

  constexpr Cycle cycle() const { return bits_ >> kCycleShift; }
  constexpr uint32_t instruction() const { return bits_ & (kInstructionLimit - 1); }
  constexpr Stall cause() const { return static_cast<Stall>(bits_ >> kInstructionBits & ((1 << kCauseBits) - 1)); }

  // `gap` cycles on, for a stamp that has no cause yet.
  constexpr Stamp after(Cycle gap, Stall cause) const {
    Stamp later;
    later.bits_ = bits_ + Stamp(gap, 0, cause).bits_;
    return later;
  }

  constexpr bool operator<(Stamp other) const { return bits_ < other.bits_; }

 private:
  static constexpr int kCycleShift = kInstructionBits + kCauseBits;
  int64_t bits_ = INT64_MIN / 2;
};

// The first turn of the SIMD at or after `cycle`. `turn` is any of its turns.
constexpr Cycle on_turn(Cycle cycle, Cycle turn) { return cycle + ((turn - cycle) & (kTurn - 1)); }

}  // namespace gcnsim::sim
