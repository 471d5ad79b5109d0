#pragma once

#include <cstdint>

#include "isa/instruction.hpp"

namespace gcnsim::isa {

// The kinds of instruction that wait-state rules speak of. An instruction may have many.
enum class Role : uint8_t {
  any,
  salu,
  smem,
  scalar_buffer_load,
  smem_load,
  smem_store,
  set_register,
  get_register,
  set_vskip,
  return_from_exception,
  scalar_movrel,
  icache_invalidate,
  jump,
  work,  // anything but s_nop and jumps
  vector,
  valu,         // MFMA included
  plain_valu,   // not MFMA
  simple_valu,  // neither MFMA nor v_dot*
  dot,
  transcendental,
  other_than_transcendental,
  half_writer,
  high_writer,    // one whose result does not start at bit 0
  packed_high,    // VOP3P with op_sel_hi set for its first source, a bit that LLVM takes for a half result
  fp8_converter,  // into a half or a byte
  fp4_converter,
  row_swap,  // v_permlane*_swap
  dpp,
  div_fmas,
  fma64,
  lane_select,
  lane_reader,
  lane_access,
  interpolation,
  mfma,
  mfma_result,  // an MFMA whose result no later one has replaced
  dgemm,
  accumulator_read,
  accumulator_write,
  accumulator_move,
  matrix_input,  // MFMA and v_accvgpr_write
  vmem,
  vmem_load,
  vmem_store,
  wide_store,         // of over 64 bits
  wide_store_offset,  // the same, to a buffer with an SGPR offset
  memory,             // VMEM, DS and exports
  valu_or_memory,     // but not MFMA
  m0_message,         // GDS, s_sendmsg, s_ttracedata
  m0_lds,             // interpolation, lds_direct, addtid, VMEM to or from LDS, but for the next
  buffer_to_lds,
  lds_load,   // any VMEM load into LDS
  half_load,  // d16
};

using Roles = uint64_t;

constexpr Roles bit(Role role) { return Roles{1} << static_cast<int>(role); }

Roles roles_of(const Instruction& instruction);
bool is_half_load(const Instruction& instruction);

// Whether a source operand is the one with this code and no storage: vccz, execz or lds_direct.
bool reads_special(const Instruction& instruction, uint64_t operand_code);

}  // namespace gcnsim::isa
