#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/cu/fast/stamp.hpp"
#include "sim/profile.hpp"
#include "sim/zeroed_array.hpp"

namespace gcnsim::sim {

// Stall cycles by instruction and cause, each with the instruction most to blame.
class StallLedger {
 public:
  explicit StallLedger(size_t instructions) : instructions_(instructions), cells_(instructions * kStallCount) {}

  void charge(uint32_t instruction, Stall cause, uint32_t culprit, Cycle cycles) {
    Cell& cell = cells_[static_cast<size_t>(cause) * instructions_ + instruction];
    cell.cycles += cycles;
    cell.vote(culprit, cycles);
  }

  void add(const StallLedger& other, uint32_t instruction) {
    for (size_t i = instruction; i < instructions_ * kStallCount; i += instructions_) {
      cells_[i].cycles += other.cells_[i].cycles;
      cells_[i].vote(other.cells_[i].culprit(), other.cells_[i].lead());
    }
  }

  void copy_to(uint32_t instruction, LineProfile& line) const {
    for (size_t cause = 0; cause < kStallCount; ++cause) {
      line.stalls[cause] = cells_[cause * instructions_ + instruction].cycles;
      line.culprits[cause] = cells_[cause * instructions_ + instruction].culprit();
    }
  }

 private:
  // The culprit is kept by a weighted majority vote (Boyer and Moore), which needs no table of candidates.
  struct Cell {
    uint32_t culprit() const { return leader & (Stamp::kInstructionLimit - 1); }
    Cycle lead() const { return static_cast<Cycle>(leader >> Stamp::kInstructionBits); }

    void vote(uint32_t candidate, Cycle weight) {
      const uint32_t before = culprit();
      const Cycle margin = lead() + (candidate == before ? weight : -weight);
      leader = static_cast<uint64_t>(std::abs(margin)) << Stamp::kInstructionBits |
               (before ^ ((before ^ candidate) & static_cast<uint32_t>(margin >> 63)));
    }

    Cycle cycles;
    uint64_t leader;  // its lead, and below that the culprit
  };

  size_t instructions_;
  ZeroedArray<Cell> cells_;  // by cause, since a loop has few
};

}  // namespace gcnsim::sim
