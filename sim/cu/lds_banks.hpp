#pragma once

#include <array>
#include <cstdint>

#include "isa/wave.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::sim {

// How many groups of lanes the banks serve one after another: the cycles of an access with no conflict.
uint32_t lds_phases(const LdsFigures& lds, const isa::Instruction& instruction);

// The lanes of one of those groups, for one of the instruction's addresses.
uint64_t lds_phase_lanes(const LdsFigures& lds, const isa::Instruction& instruction, uint32_t phase);

// The banks that it spreads over.
uint32_t lds_banks_for(const LdsFigures& lds, const isa::Instruction& instruction);

struct BankUse {
  uint32_t cycles = 0;
  uint32_t conflict_cycles = 0;  // of those
  uint32_t worst = 0;            // most distinct addresses on one bank in one phase
};

// A phase takes as many cycles as its busiest bank has distinct addresses. Atomics on one address take turns too.
BankUse bank_use(const LdsFigures& lds, const isa::Instruction& instruction, const isa::Footprint& footprint);

// Remembers one instruction's last pattern, since moving all lanes alike changes no conflict.
class BankMemo {
 public:
  BankUse use(const LdsFigures& lds, const isa::Instruction& instruction, const isa::Footprint& footprint) {
    const uint32_t shift = footprint.lds[0] - addresses_[0];
    uint32_t differs = shift & misaligned_;
    for (int lane = 0; lane < isa::kLanes; ++lane) differs |= (footprint.lds[lane] - addresses_[lane]) ^ shift;
    if (differs != 0 || footprint.lds_lanes != lanes_ || use_.cycles == 0) learn(lds, instruction, footprint);
    return use_;
  }

 private:
  [[gnu::noinline]] void learn(const LdsFigures& lds, const isa::Instruction& instruction,
                               const isa::Footprint& footprint);

  alignas(64) std::array<uint32_t, isa::kLanes> addresses_{};
  uint64_t lanes_ = 0;
  uint32_t misaligned_ = 0;  // the bits of a move that would split a lane's elements differently
  BankUse use_;
};

}  // namespace gcnsim::sim
