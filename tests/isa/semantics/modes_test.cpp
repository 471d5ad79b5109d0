// What MODE governs besides plain arithmetic, and what STATUS shows, with values worked out from the ISA manuals.

#include <gmock/gmock.h>

#include "gcnsim/error.hpp"
#include "tests/isa/semantics/results.hpp"

namespace gcnsim::test {
namespace {

// Two bits for f32 and two for f16 and f64: the low one keeps inputs, and the high one outputs.
std::string with_denormals(uint32_t kept) {
  return "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 4), " + std::to_string(kept) + " / ";
}

// What one lane's atomic leaves at address 0, which held `old`. Its operands are in v2 and v3.
uint32_t lds_atomic(const std::string& atomic, uint32_t kept, const Values& old_and_operands) {
  return v1_after(
      "gfx942", with_denormals(kept) + "s_mov_b64 exec, 1 / ds_write_b32 v0, v1 / " + atomic + " / ds_read_b32 v1, v0",
      old_and_operands);
}

uint32_t global_atomic(const std::string& name, uint32_t kept, const Values& old_and_operands) {
  return v1_after("gfx942",
                  with_denormals(kept) + "s_mov_b64 exec, 1 / global_store_dword v0, v1, s[0:1] / global_atomic_" +
                      name + ", s[0:1] / global_load_dword v1, v0, s[0:1]",
                  old_and_operands);
}

TEST(FloatAtomics, InMemoryOnlyF32IsFlushedWhateverTheMode) {
  EXPECT_EQ(global_atomic("add_f32 v0, v2", 15, {0, 1}), 0);
  EXPECT_EQ(global_atomic("add_f32 v0, v2", 15, {0x00800001, 0x80800000}), 0);
  EXPECT_EQ(global_atomic("pk_add_f16 v0, v2", 0, {0x10001, 0x20001}), 0x30002);
  EXPECT_EQ(global_atomic("pk_add_bf16 v0, v2", 0, {0x10001, 0x20001}), 0x30002);
  EXPECT_EQ(global_atomic("add_f64 v0, v[2:3]", 0, {1, 2, 0}), 3);
  EXPECT_EQ(global_atomic("max_f64 v0, v[2:3]", 0, {1, 2, 0}), 2);
}

TEST(FloatAtomics, InLdsSumsFollowTheModeExceptInF64) {
  EXPECT_EQ(lds_atomic("ds_add_f32 v0, v2", 3, {1, 2}), 3);
  EXPECT_EQ(lds_atomic("ds_add_f32 v0, v2", 1, {1, 2}), 0);
  EXPECT_EQ(lds_atomic("ds_add_f32 v0, v2", 2, {0x00800000, 2}), 0x00800000);
  EXPECT_EQ(lds_atomic("ds_pk_add_f16 v0, v2", 12, {1, 2}), 3);
  EXPECT_EQ(lds_atomic("ds_pk_add_f16 v0, v2", 3, {1, 2}), 0);
  EXPECT_EQ(lds_atomic("ds_add_f64 v0, v[2:3]", 0, {1, 2, 0}), 3);
}

TEST(FloatAtomics, InLdsComparisonsSeeFlushedInputs) {
  EXPECT_EQ(lds_atomic("ds_max_f32 v0, v2", 0, {0xbf800000, 2}), 2);
  EXPECT_EQ(lds_atomic("ds_cmpst_f32 v0, v2, v3", 0, {1, 2, 0x3f800000}), 0x3f800000);
  EXPECT_EQ(lds_atomic("ds_cmpst_f32 v0, v2, v3", 3, {1, 2, 0x3f800000}), 1);
  EXPECT_EQ(lds_atomic("ds_cmpst_f32 v0, v2, v3", 0, {0, 0, 5}), 0);
}

TEST(MixedPrecision, MadAlwaysFlushesF16AndFmaFollowsTheMode) {
  constexpr uint32_t kTiny = 0x35800000;  // 2^-20, which is 0x10 in f16
  EXPECT_EQ(v1_after("gfx900", "v_mad_mixlo_f16 v1, v2, 1.0, 0", {0, kTiny}), 0);
  EXPECT_EQ(v1_after("gfx900", "v_mad_mixhi_f16 v1, v2, 1.0, 0", {7, kTiny}), 7);
  EXPECT_EQ(v1_after("gfx900", "v_mad_mix_f32 v1, v1, 1.0, 0 op_sel_hi:[1,0,0]", {0x10}), 0);
  EXPECT_EQ(v1_after("gfx906", "v_fma_mixlo_f16 v1, v2, 1.0, 0", {0, kTiny}), 0x10);
  const std::string widen = "v_fma_mix_f32 v1, v1, 1.0, 0 op_sel_hi:[1,0,0]";
  EXPECT_EQ(v1_after("gfx90a", widen, {0x10}), kTiny);
  EXPECT_EQ(v1_after("gfx90a", with_denormals(3) + widen, {0x10}), 0);
}

TEST(Fract, ObeysTheRoundingMode) {
  // 0.75 - 2^-25 is a tie.
  EXPECT_EQ(v1_after("gfx942", "v_fract_f32 v1, v1", {0xbe800001}), 0x3f400000);
  EXPECT_EQ(v1_after("gfx942", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 3 / v_fract_f32 v1, v1", {0xbe800001}),
            0x3f3fffff);
}

TEST(FloatDot, IgnoresTheModeOnGfx90aAndGfx942) {
  const std::string dot = "v_dot2_f32_f16 v1, v2, v2, v1";
  EXPECT_EQ(v1_after("gfx90a", with_denormals(15) + dot, {1, 0}), 0);
  EXPECT_EQ(v1_after("gfx942", with_denormals(0) + dot, {1, 0}), 1);
  // 2^24 + 1, with MODE asking to round up.
  EXPECT_EQ(v1_after("gfx942", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5 / " + dot, {0x4b800000, 0x3c00}),
            0x4b800000);
}

// The first result of an MFMA whose A is in v[4:5], B in v[6:7] and C in v[8:11], each the same everywhere.
uint32_t uniform_product(std::string_view target, const std::string& code, uint32_t a, uint32_t b, uint32_t c) {
  return v1_after(target, code + " / v_mov_b32 v1, v8", {0, 0, 0, a, a, b, b, c, c, c, c});
}

TEST(MatrixModes, OverflowClampsUnderFp16OvflOnGfx942) {
  const std::string clamping = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1 / ";
  const std::string bytes = "v_mfma_i32_16x16x32_i8 v[8:11], v[4:5], v[6:7], v[8:11]";
  EXPECT_EQ(uniform_product("gfx942", bytes, 0x01010101, 0x01010101, 0x7fffffff), 0x8000001f);
  EXPECT_EQ(uniform_product("gfx942", clamping + bytes, 0x01010101, 0x01010101, 0x7fffffff), 0x7fffffff);
  EXPECT_EQ(uniform_product("gfx942", clamping + bytes, 0x01010101, ~0U, 0x80000001), 0x80000000);
  EXPECT_EQ(uniform_product("gfx942", clamping + bytes, 0x01010101, ~0U, 40), 8);
  const std::string floats = "v_mfma_f32_16x16x4_f32 v[8:11], v4, v6, v[8:11]";
  EXPECT_EQ(uniform_product("gfx942", floats, 0x7f000000, 0x7f000000, 0), 0x7f800000);
  EXPECT_EQ(uniform_product("gfx942", clamping + floats, 0x7f000000, 0xff000000, 0), 0xff7fffff);
  EXPECT_EQ(uniform_product("gfx942", clamping + floats, 0x7f800000, 0x3f800000, 0), 0x7f800000);
  EXPECT_EQ(uniform_product("gfx942", clamping + floats, 0, 0, 0x7f800000), 0x7f800000);
}

TEST(MatrixModes, Gfx942FlushesOnlyAAndB) {
  const std::string product = with_denormals(0) + "v_mfma_f32_16x16x4f32 v[8:11], v4, v6, v[8:11]";
  EXPECT_EQ(uniform_product("gfx942", product, 1, 0x3f800000, 5), 5);
  EXPECT_EQ(uniform_product("gfx90a", product, 1, 0x3f800000, 5), 0);
}

uint32_t indexed(const std::string& operands, const std::string& code) {
  return v1_after("gfx900", "s_set_gpr_idx_on 1, gpr_idx(" + operands + ") / " + code + " / s_set_gpr_idx_off",
                  {0x3f800000, 0x40000000, 0x40400000});
}

TEST(RegisterIndexing, MovesLaneAccessesAndAccumulators) {
  EXPECT_EQ(indexed("SRC0", "v_readlane_b32 s0, v2, 0 / v_mov_b32 v1, s0"), 0x40400000);
  EXPECT_EQ(indexed("SRC0", "v_readfirstlane_b32 s0, v2 / v_mov_b32 v1, s0"), 0x40400000);
  EXPECT_EQ(indexed("DST", "v_writelane_b32 v0, 9, 0"), 9);
  // v1 += 2 * 3, and then the same with SRC2 asked for in vain.
  EXPECT_EQ(indexed("DST", "v_mac_f32 v0, v2, v3"), 0x40e00000);
  EXPECT_EQ(indexed("SRC2", "v_mac_f32 v1, v2, v3"), 0x40e00000);
}

TEST(RegisterIndexing, ADestinationOutOfRangeCancelsTheCarryToo) {
  const std::string code = "s_set_gpr_idx_on 2, gpr_idx(DST) / v_add_co_u32 v255, s[0:1], -1, -1 / s_set_gpr_idx_off";
  EXPECT_EQ(s0_and_scc("gfx900", code)[0], 0);
}

TEST(HardwareRegisters, StatusShowsSccZeroMasksAndPriority) {
  const std::string read = "s_getreg_b32 s0, hwreg(HW_REG_STATUS)";
  EXPECT_EQ(s0_and_scc("gfx900", "s_cmp_eq_u32 1, 1 / s_setprio 2 / " + read)[0], 1 | 2 << 3 | 1 << 10 | 1 << 16);
  EXPECT_EQ(s0_and_scc("gfx900", "s_mov_b64 vcc, 1 / s_mov_b64 exec, 0 / " + read)[0], 1 << 9 | 1 << 16);
  EXPECT_EQ(simulate("gfx900", "s_getreg_b32 s0, hwreg(HW_REG_STATUS, 11, 1)", 2).registers.scalars[0], 1);
}

TEST(HardwareRegisters, WhatHasNoRuleIsAnError) {
  EXPECT_THROW(run_lines("gfx90a", "s_getreg_b32 s0, hwreg(20)"), InputError);
  EXPECT_THROW(run_lines("gfx803", "s_getreg_b32 s0, hwreg(15)"), InputError);
  EXPECT_THROW(run_lines("gfx90a", "s_set_gpr_idx_on 1, gpr_idx(DST) / v_mfma_f32_4x4x1f32 v[0:3], v4, v5, 0"),
               InputError);
}

}  // namespace
}  // namespace gcnsim::test
