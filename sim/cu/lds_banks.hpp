#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "isa/wave.hpp"
#include "sim/gpu.hpp"
#include "sim/launch/random.hpp"
#include "sim/zeroed_array.hpp"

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

// Remembers patterns of addresses by a 64-bit hash, since moving all lanes alike changes no conflict.
class BankMemo {
 public:
  BankUse use(const LdsFigures& lds, const isa::Instruction& instruction, const isa::Footprint& footprint) {
    // Where the first lane lies within an element matters, and no element is wider than 16 bytes.
    const uint32_t origin = footprint.lds[0] & ~15U;
    uint64_t hash = random_bits(footprint.lds_lanes, kind_of(instruction));
    for (int lane = 0; lane < isa::kLanes; ++lane) hash += (footprint.lds[lane] - origin) * kWeights[lane];
    Pattern* const pair = &patterns_[(hash >> (64 - kHashBits)) & ~1U];
    if (pair[0].hash != hash && pair[1].hash != hash)
      pair[1] = std::exchange(pair[0], {hash, bank_use(lds, instruction, footprint)});
    return pair[pair[0].hash == hash ? 0 : 1].use;
  }

 private:
  static constexpr int kHashBits = 11;
  alignas(64) static constexpr auto kWeights = [] {
    std::array<uint64_t, isa::kLanes> weights{};
    for (size_t lane = 0; lane < weights.size(); ++lane) weights[lane] = random_bits(1, lane) | 1;
    return weights;
  }();

  struct Pattern {
    uint64_t hash;
    BankUse use;
  };

  // All that bank_use asks of it.
  static uint64_t kind_of(const isa::Instruction& instruction) {
    return instruction.access_bytes | static_cast<int>(instruction.opcode->access) << 8 |
           (instruction.to_lds ? 1 << 16 : 0) | (instruction.opcode->has(isa::kTwoAddresses) ? 1 << 17 : 0);
  }

  ZeroedArray<Pattern> patterns_{1 << kHashBits};
};

}  // namespace gcnsim::sim
