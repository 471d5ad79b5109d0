#include "sim/cu/lds_banks.hpp"

#include <algorithm>
#include <bit>

namespace gcnsim::sim {
namespace {

// Dwords that a lane takes from the banks: 1, 2 or 4.
uint32_t bank_width(const isa::Instruction& instruction) {
  return instruction.access_bytes <= 4 ? 1 : instruction.access_bytes <= 8 ? 2 : 4;
}

uint32_t address_count(const isa::Instruction& instruction) {
  return instruction.opcode->has(isa::kTwoAddresses) ? 2 : 1;
}

// How many of a write's phases it joins into one. gfx950 doubles the rate of reads, but for ds_read_b96.
uint32_t joined_phases(const LdsFigures& lds, const isa::Instruction& instruction) {
  const bool reads = instruction.opcode->access == isa::Access::load && !instruction.to_lds;
  return reads && instruction.access_bytes != 12 ? lds.read_rate : 1;
}

uint32_t phases_per_address(const LdsFigures& lds, const isa::Instruction& instruction) {
  return 2 * bank_width(instruction) / joined_phases(lds, instruction);
}

}  // namespace

uint32_t lds_phases(const LdsFigures& lds, const isa::Instruction& instruction) {
  return phases_per_address(lds, instruction) * address_count(instruction);
}

uint64_t lds_phase_lanes(const LdsFigures& lds, const isa::Instruction& instruction, uint32_t phase) {
  if (bank_width(instruction) == 4 && instruction.opcode->access == isa::Access::load && !instruction.to_lds) {
    // As pyhip's probe and AMD's kernel optimisation guide list them for ds_read_b128, and HipKittens for gfx950.
    constexpr uint64_t kGroups[] = {0x00f0000f, 0x000f00f0, 0xf0000f00, 0x0f00f000};
    if (joined_phases(lds, instruction) == 1) return kGroups[phase % 4] << (phase / 4 % 2 * 32);
    return (kGroups[phase % 2] | kGroups[3 - phase % 2]) << (phase / 2 % 2 * 32);
  }
  const uint32_t lanes = isa::kLanes / phases_per_address(lds, instruction);
  return ~uint64_t{0} >> (isa::kLanes - lanes) << (phase * lanes % isa::kLanes);
}

uint32_t lds_banks_for(const LdsFigures& lds, const isa::Instruction& instruction) {
  return std::max(lds.banks * joined_phases(lds, instruction) / lds.read_rate, 1U);
}

[[gnu::noinline]] BankUse bank_use(const LdsFigures& lds, const isa::Instruction& instruction,
                                   const isa::Footprint& footprint) {
  const uint32_t width = bank_width(instruction);
  const uint32_t columns = std::max(lds_banks_for(lds, instruction) / width, 1U);
  const bool broadcasts = instruction.opcode->access != isa::Access::atomic;
  BankUse use;
  for (uint32_t phase = 0; phase < phases_per_address(lds, instruction); ++phase) {
    std::array<uint8_t, 64> depths{};
    std::array<std::array<uint32_t, isa::kLanes>, 64> rows;
    uint32_t deepest = 1;
    for (uint64_t left = footprint.lds_lanes & lds_phase_lanes(lds, instruction, phase); left != 0; left &= left - 1) {
      const uint32_t element = footprint.lds[std::countr_zero(left)] >> std::countr_zero(4 * width);
      const uint32_t column = element & (columns - 1);
      uint32_t* const end = rows[column].data() + depths[column];
      if (broadcasts && std::find(rows[column].data(), end, element) != end) continue;
      *end = element;
      deepest = std::max<uint32_t>(deepest, ++depths[column]);
    }
    use.cycles += deepest;
    use.worst = std::max(use.worst, deepest);
  }
  // The second address is the first plus a constant, so it conflicts in the same way.
  use.cycles *= address_count(instruction);
  use.conflict_cycles = use.cycles - lds_phases(lds, instruction);
  return use;
}

}  // namespace gcnsim::sim
