#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/profile.hpp"
#include "sim/zeroed_array.hpp"

namespace gcnsim::sim {

// Stall cycles by instruction and cause, each with the instruction most to blame.
class StallLedger {
 public:
  explicit StallLedger(size_t instructions) : cells_(instructions * kStallCount) {}

  // The culprit is kept by a weighted majority vote (Boyer and Moore), which needs no table of candidates.
  void charge(uint32_t instruction, Stall cause, uint32_t culprit, Cycle cycles) {
    Cell& cell = cells_[size_t{instruction} * kStallCount + static_cast<size_t>(cause)];
    cell.cycles += cycles;
    cell.vote(culprit, cycles);
  }

  void add(const StallLedger& other, uint32_t instruction) {
    for (size_t i = size_t{instruction} * kStallCount; i < size_t{instruction + 1} * kStallCount; ++i) {
      cells_[i].cycles += other.cells_[i].cycles;
      cells_[i].vote(other.cells_[i].culprit, other.cells_[i].lead);
    }
  }

  void copy_to(uint32_t instruction, LineProfile& line) const {
    for (size_t cause = 0; cause < kStallCount; ++cause) {
      line.stalls[cause] = cells_[size_t{instruction} * kStallCount + cause].cycles;
      line.culprits[cause] = cells_[size_t{instruction} * kStallCount + cause].culprit;
    }
  }

 private:
  struct Cell {
    void vote(uint32_t candidate, Cycle weight) {
      const Cycle margin = lead + (candidate == culprit ? weight : -weight);
      culprit ^= (culprit ^ candidate) & static_cast<uint32_t>(margin >> 63);
      lead = std::abs(margin);
    }

    Cycle cycles;
    Cycle lead;
    uint32_t culprit;
  };
  ZeroedArray<Cell> cells_;
};

}  // namespace gcnsim::sim
