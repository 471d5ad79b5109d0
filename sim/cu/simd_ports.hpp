#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/cu/issue_cost.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {

// What one SIMD's waves compete for: one instruction of each category in a turn, and the vector and matrix units.
class SimdPorts {
 public:
  Cycle free(Port port) const { return free_[static_cast<size_t>(port)]; }
  uint32_t holder(Port port) const { return holders_[static_cast<size_t>(port)]; }

  static Stall busy_cause(Port port) {
    constexpr std::array<Stall, kPortCount> kCauses = {
        Stall::valu_busy,          Stall::valu_busy,   Stall::matrix_busy, Stall::scalar_busy, Stall::lds_busy,
        Stall::vector_memory_busy, Stall::branch_busy, Stall::branch_busy, Stall::branch_busy};
    return kCauses[static_cast<size_t>(port)];
  }

  void occupy(const IssueRules& rules, const IssueCost& op, uint32_t index, Cycle now) {
    if (op.port > Port::matrix) {
      if (op.port != Port::none) block(op.port, now + (op.port == Port::vector_memory ? op.busy : kTurn), index);
      return;
    }
    // An MFMA takes the vector ALU for one turn only; other work hides behind the rest.
    const Cycle valu_free = now + op.hold;
    const bool shares = op.port == Port::plain_valu && rules.valu_per_turn > 1 && free(Port::valu) <= now;
    set(Port::plain_valu, shares ? now : valu_free, index);
    set(Port::valu, valu_free, index);
    block(Port::matrix, op.port == Port::matrix ? now + op.busy : valu_free, index);
  }

  void block(Port port, Cycle until, uint32_t index) {
    if (until >= free(port)) set(port, until, index);
  }

 private:
  void set(Port port, Cycle until, uint32_t index) {
    free_[static_cast<size_t>(port)] = until;
    holders_[static_cast<size_t>(port)] = index;
  }

  std::array<Cycle, kPortCount> free_{};
  std::array<uint32_t, kPortCount> holders_{};
};

}  // namespace gcnsim::sim
