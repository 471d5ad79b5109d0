#pragma once

#include <cstdint>
#include <string_view>

namespace gcnsim::isa {

// The opcodes that code singles out or builds. The rest are `other`.
enum class Mnemonic : uint8_t {
  other,
  buffer_wbl2,
  image_get_resinfo,
  s_abs_i32,
  s_add_i32,
  s_add_u32,
  s_addc_u32,
  s_and_b32,
  s_and_b64,
  s_and_saveexec_b64,
  s_andn2_b64,
  s_ashr_i32,
  s_branch,
  s_cbranch_execnz,
  s_cbranch_execz,
  s_cbranch_i_fork,
  s_cbranch_scc0,
  s_cbranch_scc1,
  s_cbranch_vccnz,
  s_cbranch_vccz,
  s_cmp_ge_i32,
  s_cmp_gt_i32,
  s_cmp_le_i32,
  s_cmp_lt_i32,
  s_endpgm,
  s_flbit_i32_b64,
  s_icache_inv,
  s_load_dwordx2,
  s_mov_b32,
  s_mov_b64,
  s_movk_i32,
  s_mul_i32,
  s_nop,
  s_or_b64,
  s_sendmsg,
  s_set_gpr_idx_off,
  s_set_gpr_idx_on,
  s_setprio,
  s_setvskip,
  s_sub_i32,
  s_sub_u32,
  s_subb_u32,
  s_trap,
  s_waitcnt,
  v_accvgpr_mov_b32,
  v_accvgpr_read_b32,
  v_accvgpr_write_b32,
  v_add_i32,
  v_add_u32,
  v_and_b32,
  v_cmp_lt_u32,
  v_lshl_add_u64,
  v_mov_b32,
  v_mul_lo_u32,
  v_readfirstlane_b32,
  v_readlane_b32
};

// Groups that cut across the files of isa/semantics. An opcode may be in several.
enum class Family : uint8_t {
  move,
  select,
  partial_move,  // of two values, or on a condition
  compare,
  compare_to_exec,
  add,  // of 32-bit integers; compilers also add with an OR
  add_with_carry,
  subtract,
  subtract_reversed,
  multiply_add64,
  fused_multiply_add,
  scalar_add_or_subtract,
  saves_old_exec,
  sixteen_bit,
  to_8_bit_float,
  to_4_bit_floats,
  sparse_matrix,
  indexed_source,
  indexed_destination,
  sets_gpr_index,
  cbranch,  // forks and joins too
  return_from_exception,
  scalar_load,  // through a pointer
  scalar_buffer_load,
  d16,
  compare_and_swap,
  invalidates_l1,
};

enum class Operator : uint8_t {
  none,
  copy,  // of the left operand
  add,
  subtract,
  multiply,
  multiply_u24,
  multiply_i24,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  low_bits,  // as many of the left operand as the right one says
  below,     // unsigned; the result is a lane mask
};

// The low dword of an integer instruction's result, from the low dwords of its sources: `first` on sources 0 and 1, and
// then `second` on that and source 2.
struct Formula {
  Operator first = Operator::none;
  Operator second = Operator::none;
  bool reversed = false;    // `first` takes source 1 on its left
  uint8_t count_mask = 31;  // the bits of a shift or a width that count
};

// As the assembler spells it. It must not be `other`.
std::string_view name_of(Mnemonic mnemonic);

}  // namespace gcnsim::isa
