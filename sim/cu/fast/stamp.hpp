#pragma once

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

  // Adds cycles, instructions and causes. Only one of the two may have an instruction, and only one a cause.
  constexpr Stamp operator+(Stamp other) const {
    other.bits_ += bits_;
    return other;
  }

  constexpr bool operator<(Stamp other) const { return bits_ < other.bits_; }
  // std::max, but sure to compile to a conditional move.
  friend constexpr Stamp later(Stamp one, Stamp other) {
    one.bits_ = one.bits_ < other.bits_ ? other.bits_ : one.bits_;
    return one;
  }

 private:
  static constexpr int kCycleShift = kInstructionBits + kCauseBits;
  int64_t bits_ = INT64_MIN / 2;
};

// The first turn of the SIMD at or after `cycle`. `turn` is any of its turns.
constexpr Cycle on_turn(Cycle cycle, Cycle turn) { return cycle + ((turn - cycle) & (kTurn - 1)); }

}  // namespace gcnsim::sim
