#pragma once

#include <array>
#include <cstdint>

#include "sim/cu/fast/issue_cost.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {

// What one SIMD's waves compete for: one instruction of each category in a turn, and the vector and matrix units.
class SimdPorts {
 public:
  // When the port is free, and who has it until then.
  Stamp free(Port port) const { return free_[static_cast<size_t>(port)]; }

  const std::array<Stamp, kPortCount>& all_free() const { return free_; }

  // Returns whether a second wave may still issue a plain VALU instruction in this turn.
  bool occupy(const IssueCost& op, uint32_t index, Cycle now) {
    const bool shares = op.leaves_room && free(Port::valu).cycle() <= now;
    const Stamp issued(now, index);
    if (!shares) block(op.claimed[0], issued + op.claims[0]);
    block(op.claimed[1], issued + op.claims[1]);
    block(op.claimed[2], issued + op.claims[2]);
    return shares;
  }

  void block(Port port, Stamp until) { free_[static_cast<size_t>(port)] = later(free(port), until); }

 private:
  std::array<Stamp, kPortCount> free_;
};

}  // namespace gcnsim::sim
