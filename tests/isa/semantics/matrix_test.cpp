// Products of small integers, against the register layouts that AMD's matrix instruction calculator prints.

#include <gtest/gtest.h>

#include <bit>

#include "tests/isa/semantics/results.hpp"

namespace gcnsim::test {
namespace {

// v2 and v3 are the lane number and that plus 100, as f32.
constexpr const char* kLaneNumbers = "v_cvt_f32_u32 v2, v0 / v_add_f32 v3, 100.0, v2 / ";

float f32_at(const std::vector<isa::Lanes>& file, int reg, int lane) {
  return std::bit_cast<float>(file.at(reg)[lane]);
}

TEST(Mfma, SumsOverK) {
  const auto result = run_lines("gfx90a", std::string(kLaneNumbers) + "v_mfma_f32_32x32x2f32 a[0:15], v2, v3, 1.0");
  for (int i = 0; i < 32; ++i) {
    for (int j = 0; j < 32; ++j) {
      ASSERT_EQ(f32_at(result.agprs, i / 8 * 4 + i % 4, i / 4 % 2 * 32 + j), i * (100 + j) + (32 + i) * (132 + j) + 1);
    }
  }
}

TEST(Mfma, BlocksAreSeparateUnlessBroadcast) {
  const auto product = [](const std::string& code) { return run_lines("gfx942", kLaneNumbers + code).vgprs; };
  // Row 2 and column 3 of block 5, and row 9 and column 1 of block 2.
  EXPECT_EQ(f32_at(product("v_mfma_f32_4x4x1_16b_f32 v[4:7], v2, v3, 0"), 6, 23), 22 * 123);
  EXPECT_EQ(f32_at(product("v_mfma_f32_4x4x1_16b_f32 v[4:7], v2, v3, 0 cbsz:2 abid:3"), 6, 23), 30 * 123);
  EXPECT_EQ(f32_at(product("v_mfma_f32_4x4x1_16b_f32 v[4:7], v2, v3, 0 blgp:2"), 6, 23), 22 * 155);
  EXPECT_EQ(f32_at(product("v_mfma_f32_16x16x1_4b_f32 v[4:19], v2, v3, 0"), 4 + 9, 33), 41 * 133);
}

TEST(Mfma, NarrowInputsHoldRunsOfK) {
  // A[i][k] is its lane's number where k % 4 is 3, and B is 2 there, so row i sums 2 * (i + 16 n) for n below 4.
  const auto halves = run_lines("gfx90a",
                                "v_cvt_f16_u16 v3, v0 / v_lshlrev_b32 v3, 16, v3 / v_mov_b32 v5, 0x40003c00 / "
                                "v_mfma_f32_16x16x16f16 a[0:3], v[2:3], v[4:5], 0");
  EXPECT_EQ(f32_at(halves.agprs, 1, 37), 8 * 9 + 192);
  const auto bytes =
      run_lines("gfx942", "v_mov_b32 v3, v0 / v_mov_b32 v5, 0xff / v_mfma_i32_16x16x32_i8 v[8:11], v[2:3], v[4:5], 0");
  EXPECT_EQ(bytes.vgprs[9][37], -(4 * 9 + 96U));
}

TEST(Mfma, F64RowsGoAcrossLanesFirst) {
  const auto result = run_lines("gfx90a",
                                "v_cvt_f64_u32 v[2:3], v0 / v_cvt_f64_u32 v[4:5], 1 / v_mfma_f64_16x16x4f64 v[8:15], "
                                "v[2:3], v[4:5], 0 / v_cvt_u32_f64 v1, v[10:11]");
  EXPECT_EQ(result.vgprs[1][35], 4 * 6 + 96);  // row 6
}

TEST(Mfma, SparseIndicesPickRowsOfB) {
  // Each lane's first value of A is 1 and sits at k % 8 = 2, where B is 3; the destination starts at 1.
  const auto result =
      run_lines("gfx942",
                "v_mov_b32 v2, 0x3c00 / v_mov_b32 v4, 0x4000 / v_mov_b32 v5, 0x4200 / v_mov_b32 v1, 0x0e00 / v_mov_b32 "
                "v8, 1.0 / v_smfmac_f32_16x16x32_f16 v[8:11], v[2:3], v[4:7], v1 abid:1");
  EXPECT_EQ(f32_at(result.vgprs, 8, 20), 4 * 3 + 1);
}

}  // namespace
}  // namespace gcnsim::test
