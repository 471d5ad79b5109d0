#include "isa/check/roles.hpp"

#include <algorithm>

#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

constexpr Roles role_if(bool condition, Role role) { return condition ? bit(role) : 0; }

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
  return common | bit(Role::plain_valu) | bit(Role::valu_or_memory) |
         bit(opcode.has(kDot) ? Role::dot : Role::simple_valu) |
         bit(transcendental ? Role::transcendental : Role::other_than_transcendental) |
         role_if(instruction.writes_half, Role::half_writer) |
         role_if(instruction.encoding == Encoding::dpp, Role::dpp) | role_if(opcode.has(kDivFmas), Role::div_fmas) |
         role_if(opcode.timing == Timing::double_multiply && opcode.name.starts_with("v_fma"), Role::fma64) |
         role_if(opcode.has(kLaneSelect), Role::lane_select) | role_if(opcode.has(kReadsLane), Role::lane_reader) |
         role_if(opcode.has(kLaneSelect) || opcode.has(kReadsLane), Role::lane_access) |
         role_if(opcode.has(kInterpolates), Role::interpolation) |
         role_if(opcode.has(kInterpolates) || reads_special(instruction, kLdsDirectCode), Role::m0_lds) |
         role_if(moves_accumulator, Role::accumulator_move) |
         role_if(moves_accumulator && !writes_accumulator, Role::accumulator_read) |
         role_if(writes_accumulator, Role::accumulator_write) | role_if(writes_accumulator, Role::matrix_input);
}

// Its data is read late, unless an SGPR offset or an image descriptor delays the next instruction as well.
bool is_wide_store(const Instruction& instruction) {
  const Space space = instruction.opcode->space;
  if (space == Space::image || (space == Space::buffer && instruction.scalar_offset().is_register())) return false;
  return instruction.store_data().range.count > 2;
}

Roles memory_roles(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  const bool stores = opcode.access == Access::store || opcode.access == Access::atomic;
  if (opcode.unit == Unit::smem) {
    return bit(Role::smem) | role_if(stores, Role::smem_store) |
           role_if(opcode.name.starts_with("s_buffer_load"), Role::scalar_buffer_load);
  }
  const Roles common = bit(Role::vector) | bit(Role::memory) | bit(Role::valu_or_memory);
  if (opcode.unit != Unit::vmem) {
    return common | role_if(instruction.gds, Role::m0_message) | role_if(opcode.has(kAddsThreadId), Role::m0_lds);
  }
  return common | bit(Role::vmem) | role_if(stores, Role::vmem_store) |
         role_if(stores && is_wide_store(instruction), Role::wide_store) |
         role_if(instruction.to_lds || opcode.name == "buffer_store_lds_dword", Role::m0_lds);
}

Roles scalar_roles(const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  const Roles roles = role_if(opcode.unit == Unit::salu, Role::salu) |
                      role_if(opcode.has(kSetsHardwareRegister), Role::set_register) |
                      role_if(opcode.has(kGetsHardwareRegister), Role::get_register) |
                      role_if(opcode.has(kIndexed), Role::scalar_movrel) |
                      role_if(opcode.control == Control::message, Role::m0_message);
  if (opcode.control == Control::none) return roles;
  return roles | role_if(opcode.name == "s_setvskip", Role::set_vskip) |
         role_if(opcode.name.starts_with("s_rfe"), Role::return_from_exception) |
         role_if(opcode.name == "s_icache_inv", Role::icache_invalidate);
}

}  // namespace

bool reads_special(const Instruction& instruction, uint64_t operand_code) {
  return std::ranges::any_of(instruction.src, [&](const Operand& source) {
    return source.kind == Operand::Kind::special && source.value == operand_code;
  });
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
