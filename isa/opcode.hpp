#pragma once

#include <cstdint>
#include <string_view>
#include "isa/opcode_kinds.hpp"

namespace gcnsim::isa {

// Where an instruction runs. `internal` ones (s_nop, s_waitcnt, s_barrier, s_sleep, s_setprio) use no unit;
// s_endpgm, s_setpc_b64, s_swappc_b64, s_call_b64 and s_sendmsg go to `branch`. MFMA is `valu` with Timing::matrix.
enum class Unit : uint8_t { salu, smem, valu, lds, vmem, exporter, branch, internal };

// Instructions of one class cost the same on any one GPU. The cycles are in the GPU descriptions.
enum class Timing : uint8_t {
  full_rate,
  transcendental,         // f16 and f32 exp, log, rcp, rsq, sqrt, sin, cos
  multiply32,             // v_mul_lo_*32, v_mul_hi_*32
  mad64,                  // v_mad_u64_u32, v_mad_i64_i32
  quad_sad,               // v_qsad_*, v_mqsad_*
  fma32,                  // v_fma_f32, v_fmac_f32
  divide_step32,          // v_div_scale_f32, v_div_fmas_f32, v_div_fixup_f32
  double_add,             // f64 add, min, max, ldexp, round, convert, compare, v_div_scale_f64, v_div_fixup_f64
  double_multiply,        // f64 mul, fma, fmac, v_div_fmas_f64, v_trig_preop_f64
  double_transcendental,  // f64 rcp, rsq, sqrt
  integer64,              // 64-bit vector shifts and integer compares
  packed_f32,             // v_pk_*_f32
  swap,                   // v_swap_b32, v_permlane*_swap_b32
  wide_conversion,        // of 32 numbers to or from 6 bits
  matrix,                 // MFMA: see Instruction::passes
  save_exec,              // s_*_saveexec_b64, s_*_wrexec_b64
  set_register,           // s_setreg*
};
constexpr int kTimingCount = static_cast<int>(Timing::set_register) + 1;

// What an instruction does besides changing registers and memory.
enum class Control : uint8_t {
  none,
  jump,           // s_branch
  conditional,    // s_cbranch_*
  call,           // s_swappc_b64, s_call_b64
  indirect_jump,  // s_setpc_b64: a return or a long branch
  end,            // s_endpgm
  read_pc,        // s_getpc_b64
  wait,           // s_waitcnt
  nop,
  barrier,
  sleep,
  set_priority,
  read_clock,  // s_memtime, s_memrealtime
  message,     // s_sendmsg, s_ttracedata
  other,       // nothing may move across it: s_setreg, s_setvskip, s_set_gpr_idx_*, s_trap, s_icache_inv, ...
};

// The memory that an opcode addresses. `flat` may reach global memory, LDS or scratch, lane by lane.
enum class Space : uint8_t { none, lds, scalar, buffer, image, flat, global, scratch };

// `permute` uses the LDS hardware but no storage; `cache` is a write-back or an invalidation.
enum class Access : uint8_t { none, load, store, atomic, permute, cache };

// Properties that rules elsewhere ask about, so that nobody keeps a second list of mnemonics.
enum Trait : uint32_t {
  kLaneSelect = 1U << 0,       // v_readlane, v_writelane: src[1] picks the lane, and EXEC is ignored
  kReadsLane = 1U << 1,        // v_readlane, v_readfirstlane
  kDivFmas = 1U << 2,          // reads VCC with no operand that says so
  kDot = 1U << 3,              // v_dot*
  kAccumulatorMove = 1U << 4,  // v_accvgpr_*
  kIndexed = 1U << 5,          // *_movrel*: may touch any register from its base upward
  kInterpolates = 1U << 6,     // v_interp_*
  kSetsHardwareRegister = 1U << 7,
  kGetsHardwareRegister = 1U << 8,
  kUsesSampler = 1U << 9,
  kAddsThreadId = 1U << 10,    // ds_*_addtid_b32
  kCarryIn = 1U << 11,         // v_addc*, v_subb*: src[2] is the carry
  kCommutative = 1U << 12,     // src[0] and src[1] may swap
  kNotComputed = 1U << 13,     // graphics: timed, but its values are not computed
  kNotExecutable = 1U << 14,   // traps, debug, GDS: read, checked and scheduled, but running it is an error
  kMatrixF64 = 1U << 15,       // MFMA with f64 inputs (DGEMM)
  kMatrixF32 = 1U << 16,       // MFMA with f32 inputs (SGEMM)
  kTwoAddresses = 1U << 17,    // ds_read2*, ds_write2*, ds_wrxchg2*
  kExchangesLanes = 1U << 18,  // v_permlane*_swap_b32, ds_read_*_tr_*
};

// The public part of a row of the opcode table. Definition, in opcode_table.hpp, adds operand types and semantics.
struct Opcode {
  std::string_view name;  // LLVM's, without _e32, _e64, _sdwa or _dpp. For messages: code asks is() or has()
  Unit unit = Unit::valu;
  Timing timing = Timing::full_rate;
  Control control = Control::none;
  Space space = Space::none;
  Access access = Access::none;
  Mnemonic mnemonic = Mnemonic::other;
  uint8_t image_extras = 0;  // address registers besides the coordinates
  // Of bitwise logic on 64 bits, or 0: bit 2a + b is the result for bit a of source 0 and bit b of source 1, or of EXEC
  // for Timing::save_exec.
  uint8_t mask_table = 0;
  uint8_t flops = 0;  // of a vector instruction, in each lane: 1 for an add, 2 for an FMA, and so on
  uint32_t traits = 0;
  uint32_t families = 0;  // a bit for each Family
  Formula formula;

  constexpr bool has(Trait trait) const { return (traits & trait) != 0; }
  constexpr bool is(Mnemonic which) const { return mnemonic == which; }
  constexpr bool is(Family family) const { return (families >> static_cast<int>(family) & 1) != 0; }
};

}  // namespace gcnsim::isa
