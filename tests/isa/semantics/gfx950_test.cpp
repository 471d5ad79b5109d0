// gfx950's own instructions. Expected values follow the CDNA4 manual's pseudocode and the OCP formats.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>

#include "gcnsim/error.hpp"
#include "tests/isa/semantics/results.hpp"

namespace gcnsim::test {
namespace {

constexpr const char* kSaturating = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1 / ";

uint32_t single(float value) { return std::bit_cast<uint32_t>(value); }
uint32_t on_gfx950(const std::string& code, const Values& inputs = {}) { return v1_after("gfx950", code, inputs); }

TEST(Gfx950, EightBitFloatsAreOcps) {
  EXPECT_EQ(on_gfx950("v_cvt_f32_fp8 v1, v1", {0x7e}), single(448));
  EXPECT_EQ(on_gfx950("v_cvt_f32_fp8 v1, v1", {0x80}), single(-0.0F));
  EXPECT_EQ(on_gfx950("v_cvt_f32_fp8 v1, v1", {0x7f}), 0xffc00000);
  EXPECT_EQ(on_gfx950("v_cvt_f32_bf8 v1, v1", {0xfc}), 0xff800000);
  EXPECT_EQ(on_gfx950("v_cvt_pk_fp8_f32 v1, v2, v3", {0, single(464), single(465)}), 0x7f7e);
  EXPECT_EQ(on_gfx950("v_cvt_pk_bf8_f32 v1, v2, v3", {0, single(1), single(-1e6)}), 0xfc3c);
  EXPECT_EQ(on_gfx950(kSaturating + std::string("v_cvt_pk_bf8_f32 v1, v2, v3"), {0, 0x7f800000, 0x7fc00000}), 0x7e7b);
}

TEST(Gfx950, ANarrowNumberTimesItsScaleIsTheWideOne) {
  // Only the scale's exponent counts, so 7 is 4.
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_f32_fp8 v1, v1, v2 op_sel:[0,1,0]", {0x3c0000, single(7)}), single(6));
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_f16_bf8 v1, v2, 0.5 op_sel:[1,0,1]", {0x1234, 0x4000}), 0x3c001234);
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_pk_bf16_fp4 v1, v1, 2.0 op_sel:[1,1,0]", {0xf1000000}), 0xc1403f80);
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_pk_fp8_f32 v1, v2, -v2, 4.0 op_sel:[0,0,0,1]", {0x1234, single(6)}), 0xbc3c1234);
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_pk_fp8_f16 v1, v2, 1.0", {~0U, 0x40003c00}), 0xffff4038);
  // 2.5 is a tie, and fp4 has nothing above 6.
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_pk_fp4_f32 v1, v2, v3, 1.0 op_sel:[0,0,1,0]", {~0U, single(2.5), single(-100)}),
            0xfffff4ff);
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_f32_fp8 v1, v1, v2", {0x38, 0x7f800000}), 0xffc00000);
}

TEST(Gfx950, SixBitNumbersCrossRegisters) {
  // The sixth number has bits 30 to 35. fp6's 0x1f is 7.5, and bf6's is 28.
  const auto sixth = [](const char* format) {
    return on_gfx950(fmt::format("v_cvt_scalef32_pk32_f32_{} v[8:39], v[2:7], 1.0 / v_mov_b32 v1, v13", format),
                     {0, 0xc0000000, 7});
  };
  EXPECT_EQ(sixth("fp6"), single(7.5));
  EXPECT_EQ(sixth("bf6"), single(28));
  // The two sources take turns, so the third number of the second is the sixth of the result.
  const auto packed =
      run_lines("gfx950", "v_mov_b32 v26, -4.0 / v_cvt_scalef32_2xpk16_fp6_f32 v[2:7], v[8:23], v[24:39], 0.5");
  EXPECT_EQ((Values{packed.vgprs[2][0], packed.vgprs[3][0]}), (Values{0xc0000000, 0xf}));
}

TEST(Gfx950, StochasticRoundingAddsTheRandomBitsAndTruncates) {
  EXPECT_EQ(on_gfx950("v_cvt_sr_bf16_f32 v1, v2, v3", {0, 0x3f804000, 0xbfffffff}), 0x3f80);
  EXPECT_EQ(on_gfx950("v_cvt_sr_bf16_f32 v1, v2, v3 op_sel:[0,0,1]", {5, 0x3f804000, 0xc0000000}), 0x3f810005);
  EXPECT_EQ(on_gfx950("v_cvt_sr_f16_f32 v1, v2, v3", {0, 0x3f801000, 0x80000000}), 0x3c01);
  // The second number gets the next random one, whose top bit is clear.
  EXPECT_EQ(on_gfx950("v_cvt_scalef32_sr_pk_fp4_f32 v1, v[2:3], v4, 1.0", {0, single(1.25), single(1.25), 0x80000000}),
            0x23);
  EXPECT_EQ(on_gfx950("v_prng_b32 v1, v1", {0x80000001}), 2 ^ 197);
}

TEST(Gfx950, SixteenBitFloats) {
  EXPECT_EQ(on_gfx950("v_cvt_pk_bf16_f32 v1, v1, v2", {0x3f808000, 0x3f818000}), 0x3f823f80);
  EXPECT_EQ(on_gfx950("v_cvt_pk_bf16_f32 v1, v1, v2", {0x7f800001, 0x7f7fffff}), 0x7f807fc0);
  EXPECT_EQ(on_gfx950("v_cvt_pk_f16_f32 v1, v1, v2", {single(1 + 0x3p-11F), single(-1e6)}), 0xfc003c02);
  EXPECT_EQ(on_gfx950("v_cvt_f32_bf16_sdwa v1, -v1 src0_sel:WORD_1", {0x40400000}), single(-3));
  EXPECT_EQ(on_gfx950("v_cvt_f32_bf16 v1, 4.0"), single(4));
  // (2, 3) and (4, 5).
  const Values factors = {single(100), 0x40404000, 0x40a04080};
  EXPECT_EQ(on_gfx950("v_dot2_f32_bf16 v1, v2, v3, v1 neg_hi:[1,0,0]", factors), single(93));
  EXPECT_EQ(on_gfx950("v_dot2c_f32_bf16 v1, v2, v3", factors), single(123));
  EXPECT_EQ(on_gfx950("v_dot2c_f32_bf16_e64 v1, -v2, v3", factors), single(107));
}

TEST(Gfx950, ANanWinsAMinimumOrMaximum) {
  EXPECT_EQ(on_gfx950("v_maximum3_f32 v1, v1, v2, v3", {single(1), 0x7f800001, single(3)}), 0x7fc00001);
  EXPECT_EQ(on_gfx950("v_minimum3_f32 v1, v1, v2, v3", {0, 0x80000000, single(3)}), 0x80000000);
  EXPECT_EQ(on_gfx950("v_pk_maximum3_f16 v1, v1, v2, v3", {0x3c007e00, 0x40000000, 0xc4000000}), 0x40007e00);
}

TEST(Gfx950, ATruthTableIsItsOwnResult) {
  for (const uint32_t table : {0x01, 0x18, 0x96, 0xca, 0xe0}) {
    EXPECT_EQ(on_gfx950(fmt::format("v_bitop3_b32 v1, v1, v2, v3 bitop3:{}", table), {0xf0, 0xcc, 0xaa}) & 0xff, table);
  }
  EXPECT_EQ(on_gfx950("v_bitop3_b16 v1, v2, v3, v3 bitop3:0xc0 op_sel:[1,0,0,1]", {7, 0x0ff00000, 0xff}), 0xf00007);
}

TEST(Gfx950, ShiftedBytesSaturate) {
  EXPECT_EQ(on_gfx950("v_ashr_pk_i8_i32 v1, v2, v3, 4", {~0U, 0x1000, -32U}), 0xfffffe7f);
  EXPECT_EQ(on_gfx950("v_ashr_pk_u8_i32 v1, v2, v3, 4", {0, 0x1000, -32U}), 0xff);
}

TEST(Gfx950, PermlaneSwapsRows) {
  const auto swapped = [](const std::string& code) {
    const auto registers = run_lines("gfx950", "v_mov_b32 v1, v0 / v_add_u32 v2, 100, v0 / " + code);
    Values values;
    for (const int reg : {1, 2}) {
      for (const int lane : {3, 19, 35, 51}) values.push_back(registers.vgprs[reg][lane]);
    }
    return values;
  };
  EXPECT_EQ(swapped("v_permlane16_swap_b32 v1, v2"), (Values{3, 103, 35, 135, 19, 119, 51, 151}));
  EXPECT_EQ(swapped("v_permlane32_swap_b32 v1, v2"), (Values{3, 19, 103, 119, 35, 51, 135, 151}));
  EXPECT_EQ(swapped("v_permlane32_swap_b32 v1, v1"), (Values{35, 51, 3, 19, 103, 119, 135, 151}));
}

TEST(Gfx950, ATransposingReadGivesEachLaneAColumn) {
  // Each lane stores four 16-bit numbers, which count up from 0 across the wave.
  const std::string stored =
      "v_lshlrev_b32 v4, 3, v0 / v_mov_b32 v2, 0x40004 / v_mul_lo_u32 v2, v2, v0 / "
      "v_add_u32 v3, 0x30002, v2 / v_add_u32 v2, 0x10000, v2 / ds_write_b64 v4, v[2:3] / ";
  const auto columns = run_lines("gfx950", stored + "ds_read_b64_tr_b16 v[2:3], v4");
  EXPECT_EQ((Values{columns.vgprs[2][21], columns.vgprs[3][21]}), (Values{85 << 16 | 69, 117 << 16 | 101}));
  EXPECT_THROW(run_lines("gfx950", "s_mov_b64 exec, 1 / ds_read_b64_tr_b8 v[2:3], v4"), InputError);
  // Only lane 5 holds anything: a 1 in its sixth number, which becomes the sixth of lane 5's column.
  const auto narrow = run_lines("gfx950",
                                "v_lshlrev_b32 v8, 4, v0 / v_cmp_eq_u32 vcc, 5, v0 / v_cndmask_b32 v2, 0, 2.0, vcc / "
                                "ds_write_b96 v8, v[2:4] / ds_read_b96_tr_b6 v[2:4], v8");
  EXPECT_EQ((Values{narrow.vgprs[2][4], narrow.vgprs[2][5], narrow.vgprs[3][5]}), (Values{0, 1 << 30, 0}));
}

TEST(Gfx950, AWideLoadIntoLdsTakesFourDwordsALane) {
  const auto last_dwords = [](const std::string& load) {
    const auto registers =
        run_lines("gfx950",
                  "v_lshlrev_b32 v8, 4, v0 / v_mov_b32 v4, v0 / v_mov_b32 v5, 7 / s_mov_b32 s0, 0x1000 / "
                  "global_store_dwordx4 v8, v[2:5], s[0:1] / s_mov_b32 m0, 0x20000 / " +
                      load + " / v_add_u32 v8, m0, v8 / ds_read_b64 v[2:3], v8 offset:8");
    return Values{registers.vgprs[2][9], registers.vgprs[3][9]};
  };
  EXPECT_EQ(last_dwords("global_load_lds_dwordx4 v8, s[0:1]"), (Values{9, 7}));
  EXPECT_EQ(last_dwords("global_load_lds_dwordx3 v8, s[0:1]"), (Values{9, 0}));
  EXPECT_EQ(last_dwords("buffer_load_dwordx4 v8, s[0:3], 0 offen lds"), (Values{9, 7}));
}

TEST(Gfx950, EachScaleCoversThirtyTwoProducts) {
  // A is fp6 and B fp4, all ones. The scales of A double from one run of k to the next, and those of B are 8.
  const auto result = run_lines(
      "gfx950",
      ".irp r, 4, 7 / v_mov_b32 v\\r, 0x08208208 / v_mov_b32 v[\\r+1], 0x82082082 / v_mov_b32 v[\\r+2], 0x20820820 / "
      ".endr / "
      ".irp r, 12, 13, 14, 15 / v_mov_b32 v\\r, 0x22222222 / .endr / v_lshrrev_b32 v2, 4, v0 / v_add_u32 v2, 127, v2 / "
      "v_mov_b32 v3, 130 << 16 / "
      "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[4:9], v[12:15], 1.0, v2, v3 op_sel_hi:[0,1,0] cbsz:2 blgp:4");
  EXPECT_EQ(result.agprs[2][40], single(1 + 32 * 8 * (1 + 2 + 4 + 8)));
}

TEST(Gfx950, TheUpperRegistersOfASparseProductsBHoldTheUpperHalfOfK) {
  // Each lane's first value of A is 1, at k = 0, 16, 32 and 48. Lanes 0 and 32 hold those of B's column 0.
  const auto result =
      run_lines("gfx950",
                "v_mov_b32 v4, 0x3c00 / v_cvt_f16_u16 v8, v0 / v_mov_b32 v12, 0x5640 / v_mov_b32 v1, 0x44444444 / "
                "v_smfmac_f32_16x16x64_f16 v[20:23], v[4:7], v[8:15], v1");
  EXPECT_EQ(result.vgprs[20][0], single(0 + 32 + 100 + 100));
}

}  // namespace
}  // namespace gcnsim::test
