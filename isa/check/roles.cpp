#include "isa/check/roles.hpp"

#include <algorithm>

#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

constexpr Roles role_if(bool condition, Role role) { return condition ? bit(role) : 0; }

bool is_packed_high(const Instruction& instruction) {
  constexpr int kOpSelHiBit = 27;
  return instruction.encoding == Encoding::vop3p && !instruction.opcode->has(kAccumulatorMove) &&
         (instruction.words[instruction.size / 4 - 1] >> kOpSelHiBit & 1) != 0;
}

bool is_fp8_converter(const Opcode& opcode) { return opcode.is(Family::to_8_bit_float); }

Roles valu_roles(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  const Roles common = bit(Role::vector) | bit(Role::valu);
  if (opcode.timing == Timing::matrix) {
    return common | bit(Role::mfma) | bit(Role::mfma_result) | bit(Role::matrix_input) |
           bit(Role::other_than_transcendental) | role_if(opcode.has(kMatrixF64), Role::dgemm);
  }
  const bool transcendental = opcode.timing == Timing::transcendental || opcode.timing == Timing::double_transcendental;
  const bool moves_accumulator = opcode.has(kAccumulatorMove);
  const bool writes_accumulator = moves_accumulator && instruction.dst[0].range.first >= kFirstAgpr;
  const bool is_low = instruction.dst[0].select == Select::word0 || instruction.dst[0].select == Select::byte0;
  return common | bit(Role::plain_valu) | bit(Role::valu_or_memory) |
         bit(opcode.has(kDot) ? Role::dot : Role::simple_valu) |
         bit(transcendental ? Role::transcendental : Role::other_than_transcendental) |
         role_if(instruction.writes_half, Role::half_writer) |
         role_if(instruction.writes_half && !is_low, Role::high_writer) |
         role_if(is_packed_high(instruction), Role::packed_high) |
         role_if(is_fp8_converter(opcode), Role::fp8_converter) |
         role_if(opcode.is(Family::to_4_bit_floats), Role::fp4_converter) |
         role_if(opcode.has(kExchangesLanes), Role::row_swap) |
         role_if(instruction.encoding == Encoding::dpp, Role::dpp) | role_if(opcode.has(kDivFmas), Role::div_fmas) |
         role_if(opcode.timing == Timing::double_multiply && opcode.is(Family::fused_multiply_add), Role::fma64) |
         role_if(opcode.has(kLaneSelect), Role::lane_select) | role_if(opcode.has(kReadsLane), Role::lane_reader) |
         role_if(opcode.has(kLaneSelect) || opcode.has(kReadsLane), Role::lane_access) |
         role_if(opcode.has(kInterpolates), Role::interpolation) |
         role_if(opcode.has(kInterpolates) || reads_special(instruction, kLdsDirectCode), Role::m0_lds) |
         role_if(moves_accumulator, Role::accumulator_move) |
         role_if(moves_accumulator && !writes_accumulator, Role::accumulator_read) |
         role_if(writes_accumulator, Role::accumulator_write) | role_if(writes_accumulator, Role::matrix_input);
}

// Such a store reads its data late. An SGPR offset delays the next instruction as well, as does a whole image
// descriptor.
Roles wide_store_roles(const Instruction& store) {
  constexpr int kShortDescriptorBit = 15;
  if (store.store_data().range.count <= 2) return 0;
  if (store.opcode->space == Space::image) {
    const bool is_short = store.features().short_image_descriptors && (store.words[0] >> kShortDescriptorBit & 1) != 0;
    return role_if(is_short, Role::wide_store);
  }
  const bool has_offset = store.opcode->space == Space::buffer && store.scalar_offset().is_register();
  return bit(has_offset ? Role::wide_store_offset : Role::wide_store);
}

Roles memory_roles(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  const bool stores = opcode.access == Access::store || opcode.access == Access::atomic;
  const bool loads = instruction.dst[0].range.count != 0;
  if (opcode.unit == Unit::smem) {
    return bit(Role::smem) | role_if(stores, Role::smem_store) | role_if(loads, Role::smem_load) |
           role_if(opcode.is(Family::scalar_buffer_load), Role::scalar_buffer_load);
  }
  const Roles common = bit(Role::vector) | bit(Role::memory) | bit(Role::valu_or_memory) |
                       role_if(instruction.to_lds, Role::lds_load) |
                       role_if(is_half_load(instruction), Role::half_load);
  if (opcode.unit != Unit::vmem) {
    return common | role_if(instruction.gds, Role::m0_message) | role_if(opcode.has(kAddsThreadId), Role::m0_lds);
  }
  return common | bit(Role::vmem) | role_if(loads, Role::vmem_load) | role_if(stores, Role::vmem_store) |
         (stores ? wide_store_roles(instruction) : 0) |
         role_if(instruction.to_lds, opcode.space == Space::buffer ? Role::buffer_to_lds : Role::m0_lds) |
         role_if(instruction.from_lds, Role::m0_lds);
}

Roles scalar_roles(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  const Roles roles = role_if(opcode.unit == Unit::salu, Role::salu) |
                      role_if(opcode.has(kSetsHardwareRegister), Role::set_register) |
                      role_if(opcode.has(kGetsHardwareRegister), Role::get_register) |
                      role_if(opcode.has(kIndexed), Role::scalar_movrel) |
                      role_if(opcode.control == Control::message, Role::m0_message);
  if (opcode.control == Control::none) return roles;
  return roles | role_if(opcode.is(Mnemonic::s_setvskip), Role::set_vskip) |
         role_if(opcode.is(Family::return_from_exception), Role::return_from_exception) |
         role_if(opcode.is(Mnemonic::s_icache_inv), Role::icache_invalidate);
}

}  // namespace

bool reads_special(const Instruction& instruction, uint64_t operand_code) {
  return std::ranges::any_of(instruction.src, [&](const Operand& source) {
    return source.kind == Operand::Kind::special && source.value == operand_code;
  });
}

bool is_half_load(const Instruction& instruction) {
  return instruction.opcode->access == Access::load && instruction.opcode->is(Family::d16);
}

Roles roles_of(const Instruction& instruction) {
  const Control control = instruction.opcode->control;
  const bool jumps = control == Control::jump || control == Control::indirect_jump || control == Control::call;
  const Roles common =
      bit(Role::any) | role_if(jumps, Role::jump) | role_if(!jumps && control != Control::nop, Role::work);
  switch (instruction.opcode->unit) {
    case Unit::valu:
      return common | valu_roles(instruction);
    case Unit::smem:
    case Unit::vmem:
    case Unit::lds:
    case Unit::exporter:
      return common | memory_roles(instruction);
    default:
      return common | scalar_roles(instruction);
  }
}

}  // namespace gcnsim::isa
