#include "isa/address_bounds.hpp"

#include <algorithm>
#include <bit>

namespace gcnsim::isa {

std::optional<ByteSpan> bytes_reached(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  const bool is_lds = opcode.space == Space::lds;
  if ((opcode.access != Access::load && opcode.access != Access::store) ||
      (!is_lds && opcode.space != Space::global && opcode.space != Space::flat) || instruction.to_lds ||
      instruction.gds || !instruction.vector_address().is_register()) {
    return {};
  }
  const int32_t other =
      opcode.has(kTwoAddresses) ? static_cast<int32_t>(instruction.modifiers.second_offset) : instruction.immediate;
  const uint32_t bytes = instruction.access_bytes;
  return ByteSpan{std::min(instruction.immediate, other),
                  std::max(instruction.immediate, other) + static_cast<int32_t>(bytes),
                  is_lds && !instruction.features().unaligned_lds ? std::bit_ceil(bytes) : 1};
}

// Only the work-item ids are bounded.
uint32_t possible_initial_bits(const Target& target, const Kernel& kernel, Register reg) {
  if (kernel.is_snippet() || kernel.descriptor->abi != Abi::hsa || reg < kFirstVgpr) return UINT32_MAX;
  const int last_axis = std::min<int>(kernel.descriptor->rsrc2 >> 11 & 3, 2);
  const auto bits_of = [&](int axis) {
    return std::bit_ceil(kernel.required_block ? (*kernel.required_block)[axis] : kernel.max_block_size) - 1;
  };
  if (!target.features().unified_registers) {
    return reg - kFirstVgpr <= last_axis ? bits_of(reg - kFirstVgpr) : UINT32_MAX;
  }
  if (reg != kFirstVgpr) return UINT32_MAX;
  uint32_t bits = 0;
  for (int axis = 0; axis <= last_axis; ++axis) bits |= bits_of(axis) << 10 * axis;
  return bits;
}

}  // namespace gcnsim::isa
