// What compilers seldom or never emit, with values worked out from the ISA manuals. tests/kernels covers the rest.

#include <gmock/gmock.h>

#include <bit>
#include <cmath>

#include "gcnsim/error.hpp"
#include "tests/isa/semantics/results.hpp"

namespace gcnsim::test {
namespace {

constexpr uint32_t f32(float value) { return std::bit_cast<uint32_t>(value); }

std::string in_mode(uint32_t mode, const std::string& code) {
  return "s_setreg_imm32_b32 hwreg(HW_REG_MODE), " + std::to_string(mode) + " / " + code;
}

TEST(ScalarAlu, SetsSccAsEachOpcodeSays) {
  EXPECT_EQ(s0_and_scc("gfx900", "s_add_u32 s0, -1, 2"), (Values{1, 1}));
  EXPECT_EQ(s0_and_scc("gfx900", "s_add_i32 s0, -1, 2"), (Values{1, 0}));
  EXPECT_EQ(s0_and_scc("gfx900", "s_add_i32 s0, 0x7fffffff, 1"), (Values{0x80000000, 1}));
  EXPECT_EQ(s0_and_scc("gfx900", "s_sub_u32 s1, 0, 1 / s_subb_u32 s0, 5, 5"), (Values{~0U, 1}));
  EXPECT_EQ(s0_and_scc("gfx900", "s_lshl4_add_u32 s0, 0x10000001, 2"), (Values{18, 1}));
  EXPECT_EQ(s0_and_scc("gfx600", "s_min_i32 s0, -3, 2"), (Values{-3U, 1}));
  EXPECT_EQ(s0_and_scc("gfx600", "s_absdiff_i32 s0, 2, 9"), (Values{7, 1}));
  EXPECT_EQ(s0_and_scc("gfx600", "s_movk_i32 s0, 0xfffe / s_mulk_i32 s0, 3 / s_cmpk_lt_i32 s0, 0xfffb"),
            (Values{-6U, 1}));
  EXPECT_EQ(s0_and_scc("gfx600", "s_mov_b32 s0, 0xfffe / s_cmpk_eq_u32 s0, 0xfffe"), (Values{0xfffe, 1}));
}

TEST(ScalarAlu, WorksOnBits) {
  EXPECT_EQ(s0_and_scc("gfx803", "s_movk_i32 s1, 0xf50 / s_bfe_i32 s0, s1, 0x80004"), (Values{0xfffffff5, 1}));
  EXPECT_EQ(s0_and_scc("gfx803", "s_bfe_u32 s0, -1, 0x400004"), (Values{0x0fffffff, 1}));
  EXPECT_EQ(s0_and_scc("gfx803", "s_wqm_b32 s0, 0x10204"), (Values{0xf0f0f, 1}));
  EXPECT_EQ(s0_and_scc("gfx803", "s_quadmask_b32 s0, 0x10204"), (Values{0x15, 1}));
  EXPECT_EQ(s0_and_scc("gfx900", "s_bitreplicate_b64_b32 s[0:1], 5"), (Values{0x33, 0}));
  EXPECT_EQ(s0_and_scc("gfx803", "s_flbit_i32 s0, -16"), (Values{28, 0}));
  EXPECT_EQ(s0_and_scc("gfx803", "s_ff0_i32_b64 s0, -1"), (Values{~0U, 0}));
  EXPECT_EQ(s0_and_scc("gfx803", "s_mov_b32 s0, 1 / s_bitset1_b32 s0, 36 / s_cmov_b32 s0, 0"), (Values{17, 0}));
  EXPECT_EQ(s0_and_scc("gfx900", "s_mov_b64 exec, 6 / s_andn2_wrexec_b64 s[0:1], 15"), (Values{9, 1}));
}

TEST(Constants, TakeTheFormatOfTheirOperand) {
  EXPECT_EQ(v1_after("gfx900", "v_add_f64 v[0:1], 2.0, 1.0"), 0x40080000);
  EXPECT_EQ(v1_after("gfx900", "v_trunc_f64 v[0:1], 0x40590000"), 0x40590000);
  EXPECT_EQ(v1_after("gfx900", "v_add_f16 v1, 0.5, v2", {0, 0x3c00}), 0x3e00);
  EXPECT_EQ(v1_after("gfx900", "v_mov_b32 v1, 0.15915494"), 0x3e22f983);
  EXPECT_EQ(run_lines("gfx900", "s_mov_b64 s[0:1], 0xffffff00").pair(0), 0xffffff00);
  EXPECT_EQ(run_lines("gfx900", "s_ashr_i64 s[0:1], 0xffffff00, 4").pair(0), -16ULL);
}

TEST(VectorAlu, InactiveLanesKeepTheirValuesAndClearTheirFlags) {
  EXPECT_EQ(v1_in("gfx900", "v_mov_b32 v1, 7 / s_mov_b64 exec, 2 / v_add_u32 v1, 1, v1", {0, 1, 2}), (Values{7, 8, 7}));
  EXPECT_EQ(run_lines("gfx900", "s_mov_b64 vcc, -1 / s_mov_b64 exec, 6 / v_cmp_gt_u32 vcc, 2, v0").pair(isa::kVcc), 2);
  const auto narrowed = run_lines("gfx803", "v_cmpx_gt_u32 s[0:1], 3, v0");
  EXPECT_EQ(narrowed.pair(0), 7);
  EXPECT_EQ(narrowed.pair(isa::kExec), 7);
  EXPECT_EQ(s0_and_scc("gfx600", "s_mov_b64 exec, 0 / v_writelane_b32 v1, 9, 5 / v_readlane_b32 s0, v1, 5")[0], 9);
  EXPECT_EQ(v1_after("gfx900", "s_setvskip 1, 0 / v_mov_b32 v1, 0", {4}), 4);
}

TEST(VectorAlu, OneNameMeansDifferentThingsOnDifferentTargets) {
  EXPECT_EQ(run_lines("gfx803", "v_add_u32 v1, vcc, -2, v0").pair(isa::kVcc), ~3ULL);
  EXPECT_EQ(run_lines("gfx900", "v_add_u32 v1, -2, v0").pair(isa::kVcc), 0);
  EXPECT_EQ(v1_after("gfx803", "v_mad_f16 v1, 2.0, 2.0, 2.0", {0xabcd0000}), 0x4600);
  EXPECT_EQ(v1_after("gfx900", "v_mad_f16 v1, 2.0, 2.0, 2.0", {0xabcd0000}), 0xabcd4600);
  EXPECT_EQ(v1_after("gfx900", "v_mad_f16 v1, 2.0, 2.0, 2.0 op_sel:[0,0,0,1]", {0xabcd}), 0x4600abcd);
}

TEST(VectorAlu, ClampSaturatesIntegers) {
  EXPECT_EQ(v1_after("gfx900", "v_sub_u32 v1, 1, 2 clamp"), 0);
  EXPECT_EQ(v1_after("gfx900", "v_add_i32 v1, v1, 5 clamp", {0x7ffffffe}), 0x7fffffff);
  EXPECT_EQ(v1_after("gfx900", "v_pk_add_i16 v1, v1, v2 clamp", {0x7ff08005, 0x0100fff0}), 0x7fff8000);
}

TEST(VectorAlu, WorksOnBytes) {
  EXPECT_EQ(v1_after("gfx803", "v_perm_b32 v1, v1, v2, v3", {0x87654321, 0x1234abcd, 0x0d0c0805}), 0xff00ff43);
  EXPECT_EQ(v1_after("gfx803", "v_sad_u8 v1, v1, v2, 1", {0x01020304, 0x04000301}), 9);
  EXPECT_EQ(v1_after("gfx803", "v_msad_u8 v1, v1, v2, 1", {0x01020304, 0x04000301}), 7);
  EXPECT_EQ(v1_after("gfx803", "v_lerp_u8 v1, v1, v2, 1", {0x0303, 0x0404}), 0x0304);
  EXPECT_EQ(v1_after("gfx803", "v_alignbyte_b32 v1, v1, v2, 5", {0x11223344, 0x55667788}), 0x44556677);
  EXPECT_EQ(v1_in("gfx803", "v_mbcnt_lo_u32_b32 v1, -1, 0 / v_mbcnt_hi_u32_b32 v1, 5, v1", {0, 31, 33, 63}),
            (Values{0, 31, 33, 34}));
}

TEST(FloatModes, MadRoundsTwiceAndAlwaysFlushes) {
  const Values inputs = {f32(1 + 0x1p-12F), f32(-1 - 0x1p-11F)};
  EXPECT_EQ(v1_after("gfx900", "v_mad_f32 v1, v1, v1, v2", inputs), 0);
  EXPECT_EQ(v1_after("gfx900", "v_fma_f32 v1, v1, v1, v2", inputs), f32(0x1p-24F));
  EXPECT_EQ(v1_after("gfx900", in_mode(0xf0, "v_mad_f32 v1, v1, 1.0, 0"), {5}), 0);
}

TEST(FloatModes, DenormalInputsAndOutputsAreFlushedSeparately) {
  EXPECT_EQ(v1_after("gfx900", in_mode(0x10, "v_mul_f32 v1, 2.0, v1"), {0x00400000}), 0x00800000);
  EXPECT_EQ(v1_after("gfx900", in_mode(0x20, "v_mul_f32 v1, 2.0, v1"), {0x80400000}), 0x80000000);
  EXPECT_EQ(v1_after("gfx900", in_mode(0x20, "v_mul_f32 v1, 0.5, v1"), {0x00800000}), 0x00400000);
  EXPECT_EQ(v1_after("gfx900", in_mode(0x10, "v_mul_f32 v1, 0.5, v1"), {0x00800000}), 0);
  EXPECT_EQ(v1_after("gfx900", in_mode(0x30, "v_add_f16 v1, v1, v1"), {1}), 0);
}

TEST(FloatModes, RoundsInEachDirection) {
  const Values sums = {f32(-1 - 0x1p-23F), f32(-1), f32(-1 - 0x1p-23F), f32(-1)};
  const Values halves = {0x7c00, 0x7c00, 0x7bff, 0x7bff};
  for (uint32_t direction = 0; direction < 4; ++direction) {
    EXPECT_EQ(v1_after("gfx900", in_mode(direction, "v_sub_f32 v1, -1.0, v1"), {f32(0x1.8p-24F)}), sums[direction]);
    EXPECT_EQ(v1_after("gfx900", in_mode(direction << 2, "v_cvt_f16_f32 v1, v1"), {f32(70000)}), halves[direction]);
    EXPECT_EQ(v1_after("gfx900", in_mode(direction, "v_rndne_f32 v1, v1"), {f32(2.5)}), f32(2));
  }
  EXPECT_EQ(v1_after("gfx900", "v_cvt_pkrtz_f16_f32 v1, v1, v2", {f32(1.9999F), f32(-1e9)}), 0xfbff3fff);
  EXPECT_EQ(v1_after("gfx900", in_mode(1 << 23, "v_mul_f16 v1, v1, v1"), {0x7000}), 0x7bff);
}

TEST(FloatModes, ModifiersApplyInOrder) {
  EXPECT_EQ(v1_after("gfx600", "v_add_f32 v1, -|v1|, 0.5 mul:4", {f32(-0.375)}), f32(0.5));
  EXPECT_EQ(v1_after("gfx600", "v_add_f32 v1, v1, v1 clamp mul:2", {f32(0.375)}), f32(1));
  EXPECT_EQ(v1_after("gfx900", in_mode(0x200, "v_add_f32 v1, 1.0, 1.0 div:2")), f32(2));
  EXPECT_EQ(v1_after("gfx900", in_mode(0x100, "v_add_f32 v1, v1, v1 clamp"), {0x7fc00000}), 0);
}

TEST(Nans, TheFirstIsPassedOnQuietedAndMinimaAvoidThem) {
  EXPECT_EQ(v1_after("gfx900", "v_add_f32 v1, v1, v2", {0x7f800001, 0x7fc00002}), 0x7fc00001);
  EXPECT_EQ(v1_after("gfx900", "v_mul_f32 v1, 0, v1", {0x7f800000}), 0xffc00000);
  EXPECT_EQ(v1_after("gfx900", "v_min_f32 v1, v1, v2", {0x7f800001, f32(3)}), f32(3));
  EXPECT_EQ(v1_after("gfx900", in_mode(0x200, "v_min_f32 v1, v1, v2"), {0x7f800001, f32(3)}), 0x7fc00001);
  EXPECT_EQ(v1_after("gfx900", "v_max_f32 v1, v1, v2", {0x80000000, 0}), 0);
  EXPECT_EQ(v1_after("gfx900", "v_med3_f32 v1, v1, 2.0, 4.0", {0x7fc00000}), f32(2));
  EXPECT_EQ(v1_after("gfx900", "v_mul_legacy_f32 v1, 0, v1", {0x7fc00000}), 0);
  EXPECT_EQ(v1_after("gfx900", "v_cvt_i32_f32 v1, v1", {0x7fc00000}), 0);
  EXPECT_EQ(v1_after("gfx900", "v_cvt_i32_f32 v1, v1", {f32(3e9)}), 0x7fffffff);
  EXPECT_EQ(v1_after("gfx900", "v_cvt_u32_f32 v1, -4.0"), 0);
}

TEST(Transcendentals, GiveTheNearestValueAndTakeTurns) {
  for (const float x : {0.001F, 0.3F, 0.99999F, 1.7F, 100.2F}) {
    const double angle = 2 * M_PI * x;
    EXPECT_EQ(v1_after("gfx900", "v_exp_f32 v1, -v1", {f32(x)}), f32(std::exp2(-double{x})));
    EXPECT_EQ(v1_after("gfx900", "v_log_f32 v1, v1", {f32(x)}), f32(std::log2(double{x})));
    EXPECT_EQ(v1_after("gfx900", "v_sin_f32 v1, v1", {f32(x)}), f32(std::sin(angle)));
    EXPECT_EQ(v1_after("gfx900", "v_cos_f32 v1, v1", {f32(x)}), f32(std::cos(angle)));
  }
  EXPECT_EQ(v1_after("gfx600", "v_rsq_clamp_f32 v1, 0"), 0x7f7fffff);
  EXPECT_EQ(v1_after("gfx600", "v_fract_f32 v1, v1", {f32(-1e-20F)}), 0x3f7fffff);
}

TEST(Division, FmasRoundsOnceAfterScaling) {
  // 2.5 of the smallest denormal and a little more: rounding before scaling would make it a tie, and give 2.
  const Values inputs = {f32(0x1p-70F), f32(0x1p-70F), f32(0x1.4p-84F)};
  EXPECT_EQ(v1_after("gfx900", in_mode(0xf0, "s_mov_b64 vcc, 1 / v_div_fmas_f32 v1, v1, v2, v3"), inputs), 3);
}

TEST(Sdwa, SelectsExtendsAndPlaces) {
  const auto result = [](const std::string& unused) {
    const std::string selections = "dst_sel:BYTE_2 dst_unused:" + unused + " src0_sel:BYTE_1 src1_sel:WORD_1";
    return v1_after("gfx900", "v_add_u32_sdwa v1, sext(v2), v2 " + selections, {0x11223344, 0x0002f000});
  };
  EXPECT_EQ(result("UNUSED_PAD"), 0x00f20000);
  EXPECT_EQ(result("UNUSED_SEXT"), 0xfff20000);
  EXPECT_EQ(result("UNUSED_PRESERVE"), 0x11f23344);
}

TEST(Dpp, PermutesTheFirstSourceAndMasksTheWrite) {
  const auto moved = [](const std::string& control, const std::vector<int>& lanes, const std::string& before = "") {
    return v1_in("gfx90a", "v_mov_b32 v1, 99 / " + before + "v_mov_b32_dpp v1, v0 " + control, lanes);
  };
  EXPECT_EQ(moved("quad_perm:[3,3,0,1]", {4, 5, 6, 7}), (Values{7, 7, 4, 5}));
  EXPECT_EQ(moved("row_shr:2", {16, 17, 18}), (Values{99, 99, 16}));
  EXPECT_EQ(moved("row_shl:2 bound_ctrl:0", {13, 14}), (Values{15, 0}));
  EXPECT_EQ(moved("row_ror:1", {16, 17}), (Values{31, 16}));
  EXPECT_EQ(moved("wave_shr:1", {0, 32}), (Values{99, 31}));
  EXPECT_EQ(moved("wave_rol:1", {0, 63}), (Values{1, 0}));
  EXPECT_EQ(moved("row_half_mirror", {1, 9}), (Values{6, 14}));
  EXPECT_EQ(moved("row_bcast:15 row_mask:0xa", {0, 20, 40, 50}), (Values{99, 15, 99, 47}));
  EXPECT_EQ(moved("row_bcast:31 bank_mask:1", {3, 32, 36, 48}), (Values{99, 31, 99, 31}));
  EXPECT_EQ(moved("row_newbcast:3", {0, 47}), (Values{3, 35}));
  EXPECT_EQ(moved("row_shr:1", {1, 2}, "s_mov_b64 exec, 6 / "), (Values{99, 1}));
}

TEST(Packed, SelectsAndNegatesEachHalf) {
  EXPECT_EQ(
      v1_after("gfx900", "v_pk_add_f16 v1, v1, v2 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]", {0x44004000, 0x3c00}),
      0x3c004500);
  EXPECT_EQ(v1_after("gfx90a", "v_pk_mul_f32 v[0:1], v[2:3], 2.0 op_sel_hi:[0,0]", {0, f32(3), f32(5)}), f32(6));
  EXPECT_EQ(v1_after("gfx90a", "v_pk_mov_b32 v[0:1], v[2:3], v[2:3] op_sel:[1,0]", {0, 7, 8}), 7);
  EXPECT_EQ(v1_after("gfx906", "v_fma_mixhi_f16 v1, v2, v3, -v2 op_sel:[1,0,0] op_sel_hi:[1,0,1]",
                     {0x1234, 0x40003c00, f32(3)}),
            0x45001234);
}

TEST(DotProducts, AddToTheAccumulator) {
  EXPECT_EQ(v1_after("gfx906", "v_dot4_i32_i8 v1, v1, v2, 10", {0xff020304, 0x05010101}), 14);
  EXPECT_EQ(v1_after("gfx906", "v_dot8_u32_u4 v1, v1, v1, -1 clamp", {0x21}), ~0U);
  EXPECT_EQ(v1_after("gfx908", "v_dot2c_f32_f16 v1, v2, v3", {f32(1), 0x40004200, 0x44003c00}), f32(12));
  EXPECT_EQ(v1_after("gfx906", "v_dot2_f32_f16 v1, v2, v3, 0 neg_hi:[1,0,0]", {0, 0x40004200, 0x44003c00}), f32(-5));
}

TEST(Float8, ConvertsBothWays) {
  EXPECT_EQ(v1_after("gfx942", "v_cvt_f32_fp8 v1, v1 src0_sel:BYTE_1", {0x7f00}), f32(240));
  EXPECT_EQ(v1_after("gfx942", "v_cvt_f32_bf8 v1, v1", {0x81}), f32(-0x1p-17F));
  EXPECT_EQ(v1_after("gfx942", "v_cvt_pk_fp8_f32 v1, v2, v3 op_sel:[0,0,1]", {0x1234, f32(1.0625), f32(1000)}),
            0x80401234);
  EXPECT_EQ(v1_after("gfx942", "v_cvt_sr_fp8_f32 v1, v2, -1 op_sel:[0,0,1,0]", {0x1234, f32(1.01F)}), 0x4134);
}

TEST(Indexing, MovesOperandsByM0) {
  EXPECT_EQ(v1_after("gfx803", "s_mov_b32 m0, 2 / v_movrels_b32 v1, v1", {1, 2, 3}), 3);
  EXPECT_EQ(v1_after("gfx803", "s_mov_b32 m0, 1 / v_movreld_b32 v0, 9"), 9);
  EXPECT_EQ(v1_after("gfx900", "s_set_gpr_idx_on 1, gpr_idx(SRC1,DST) / v_sub_u32 v0, v3, v1 / s_set_gpr_idx_off",
                     {1, 2, 30}),
            28);
  EXPECT_EQ(v1_in("gfx803", "s_mov_b32 m0, 1000 / v_movrels_b32 v1, v2 / v_movreld_b32 v1, 0", {5}), (Values{5}));
  EXPECT_EQ(s0_and_scc("gfx803", "s_mov_b32 s5, 8 / s_mov_b32 m0, 3 / s_movrels_b32 s0, s2")[0], 8);
}

TEST(ProgramControl, CallsAndReturns) {
  EXPECT_EQ(
      s0_and_scc("gfx900",
                 "s_call_b64 s[4:5], f / s_mul_i32 s0, s0, 3 / s_endpgm / f: s_mov_b32 s0, 5 / s_setpc_b64 s[4:5]")[0],
      15);
}

TEST(ProgramControl, ASnippetThatIsAFunctionEndsWhereItReturns) {
  EXPECT_EQ(v1_after("gfx900", "s_setpc_b64 s[30:31] / v_mov_b32 v1, 0", {3}), 3);
}

TEST(ProgramControl, WhatCannotRunSaysSo) {
  const auto running = [](const char* code) { return [code] { run_lines("gfx803", code); }; };
  using testing::HasSubstr;
  using testing::ThrowsMessage;
  EXPECT_THAT(running("ds_add_u32 v0, v1 gds"), ThrowsMessage<InputError>(HasSubstr("with gds cannot be executed")));
  EXPECT_THAT(running("s_getreg_b32 s0, hwreg(HW_REG_IB_STS)"), ThrowsMessage<InputError>(HasSubstr("does not model")));
  EXPECT_THAT(running("s_trap 2"), ThrowsMessage<KernelFault>(HasSubstr("s_trap 2")));
  EXPECT_THAT(running("s_mov_b32 s0, 6 / s_setpc_b64 s[0:1]"), ThrowsMessage<KernelFault>(HasSubstr("jumps to 0x6")));
}

}  // namespace
}  // namespace gcnsim::test
