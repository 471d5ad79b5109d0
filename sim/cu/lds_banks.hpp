#pragma once

#include <array>
#include <cstdint>
#include <memory>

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

// Remembers patterns of addresses, since moving all lanes alike changes no conflict. A kernel has few.
class BankMemo {
 public:
  BankUse use(const LdsFigures& lds, const isa::Instruction& instruction, const isa::Footprint& footprint) {
    const std::array<uint32_t, isa::kLanes>& addresses = footprint.lds;
    // Where the first lane lies within an element matters, and no element is wider than 16 bytes.
    const uint32_t origin = addresses[0] & ~15U;
    uint64_t hash = reinterpret_cast<uintptr_t>(instruction.opcode) + footprint.lds_lanes;
    for (const int lane : {1, 2, 4, 8, 16, 32, 63}) hash = hash * 0x2f0b4c47 + (addresses[lane] - origin);
    std::unique_ptr<Pattern>& known = patterns_[hash * 0x9e3779b97f4a7c15 >> (64 - kHashBits)];
    if (!known) known = std::make_unique<Pattern>();
    uint32_t differs = 0;
    for (int lane = 0; lane < isa::kLanes; ++lane) differs |= (addresses[lane] - origin) ^ known->offsets[lane];
    if (differs != 0 || known->lanes != footprint.lds_lanes || known->opcode != instruction.opcode) {
      learn(lds, instruction, footprint, *known);
    }
    return known->use;
  }

 private:
  static constexpr int kHashBits = 9;

  struct Pattern {
    alignas(64) std::array<uint32_t, isa::kLanes> offsets{};
    const isa::Opcode* opcode = nullptr;
    uint64_t lanes = 0;
    BankUse use;
  };

  [[gnu::noinline]] static void learn(const LdsFigures& lds, const isa::Instruction& instruction,
                                      const isa::Footprint& footprint, Pattern& pattern);

  std::array<std::unique_ptr<Pattern>, 1 << kHashBits> patterns_;
};

}  // namespace gcnsim::sim
