// Addressing, range checks and formats, with values worked out from the ISA manuals.

#include <gtest/gtest.h>

#include "tests/isa/semantics/results.hpp"

namespace gcnsim::test {
namespace {

// Dword n of LDS holds 100 + n, and v2 is 4 * lane.
constexpr const char* kFilledLds = "v_lshlrev_b32 v2, 2, v0 / v_mad_u32_u24 v3, 10, 10, v0 / ds_write_b32 v2, v3 / ";

// The same for memory at address 0, with s[0:3] a V# for it.
std::string filled_buffer(uint32_t stride_word, uint32_t records, uint32_t format_word = 0x27fac) {
  return "v_lshlrev_b32 v2, 2, v0 / v_mad_u32_u24 v3, 10, 10, v0 / buffer_store_dword v3, v2, s[0:3], 0 offen / "
         "s_mov_b32 s1, " +
         std::to_string(stride_word) + " / s_mov_b32 s2, " + std::to_string(records) + " / s_mov_b32 s3, " +
         std::to_string(format_word) + " / ";
}

Values after_lds(std::string_view target, const std::string& code, const std::vector<int>& lanes) {
  return v1_in(target, kFilledLds + code, lanes);
}

TEST(Lds, OffsetsCountBytesOrElements) {
  EXPECT_EQ(after_lds("gfx900", "ds_read_b32 v1, v2 offset:8", {0, 1}), (Values{102, 103}));
  EXPECT_EQ(after_lds("gfx900", "ds_read2_b32 v[0:1], v2 offset1:3", {0, 1}), (Values{103, 104}));
  EXPECT_EQ(
      after_lds("gfx900", "ds_write2st64_b32 v2, v0, v2 offset0:1 offset1:2 / ds_read_b32 v1, v2 offset:512", {3}),
      (Values{12}));
  EXPECT_EQ(after_lds("gfx900", "s_mov_b32 m0, 8 / ds_read_addtid_b32 v1 offset:4", {1}), (Values{104}));
}

TEST(Lds, EqualOffsetsWriteOnlyTheFirstOperand) {
  EXPECT_EQ(after_lds("gfx900", "ds_write2_b32 v2, v0, v3 / ds_read_b32 v1, v2", {5}), (Values{5}));
}

TEST(Lds, M0LimitsAddressesOnlyBeforeGfx9) {
  EXPECT_EQ(after_lds("gfx803", "s_mov_b32 m0, 8 / ds_read_b32 v1, v2", {1, 2}), (Values{101, 0}));
  EXPECT_EQ(after_lds("gfx900", "s_mov_b32 m0, 8 / ds_read_b32 v1, v2", {1, 2}), (Values{101, 102}));
}

TEST(Lds, AtomicsGoInLaneOrder) {
  EXPECT_EQ(after_lds("gfx803", "ds_add_rtn_u32 v1, v4, v0", {0, 1, 4}), (Values{100, 100, 106}));
  EXPECT_EQ(after_lds("gfx803", "ds_inc_rtn_u32 v1, v4, v3", {0, 1, 2}), (Values{100, 0, 1}));
  EXPECT_EQ(after_lds("gfx803", "ds_cmpst_b32 v2, v3, v0 offset:0 / ds_read_b32 v1, v2", {7}), (Values{7}));
  EXPECT_EQ(after_lds("gfx803", "s_mov_b64 exec, 1 / ds_add_src2_u32 v2 offset:2 / ds_read_b32 v1, v2", {0}),
            (Values{202}));
  EXPECT_EQ(after_lds("gfx900", "s_mov_b32 m0, 4 / ds_append v1 / ds_consume v1", {9}), (Values{165}));
}

TEST(Lds, PermutesTouchNoStorage) {
  EXPECT_EQ(after_lds("gfx803", "ds_bpermute_b32 v1, v2, v3 offset:4", {0, 63}), (Values{101, 100}));
  EXPECT_EQ(after_lds("gfx803", "ds_permute_b32 v1, v2, v3 offset:4", {0, 63}), (Values{163, 162}));
  EXPECT_EQ(after_lds("gfx803", "s_mov_b64 exec, 3 / ds_bpermute_b32 v1, v2, v3 offset:4", {0, 1}), (Values{101, 0}));
  EXPECT_EQ(after_lds("gfx600", "ds_swizzle_b32 v1, v0 offset:swizzle(SWAP,16)", {1, 50}), (Values{17, 34}));
  EXPECT_EQ(after_lds("gfx600", "ds_swizzle_b32 v1, v0 offset:0x804a", {40, 43}), (Values{42, 41}));
}

TEST(D16, KeepsTheOtherHalfUnlessEccIsOn) {
  const std::string load = "v_mov_b32 v1, 0x1234 / ds_read_i8_d16_hi v1, v2";
  EXPECT_EQ(after_lds("gfx900", load, {28}), (Values{0xff801234}));
  EXPECT_EQ(after_lds("gfx90a", load, {28}), (Values{0xff800000}));
}

TEST(Buffers, CheckEachDwordAgainstTheRange) {
  const std::string buffer = filled_buffer(0, 12);
  EXPECT_EQ(v1_in("gfx900", buffer + "buffer_load_dwordx2 v[1:2], v2, s[0:3], 0 offen", {2, 3}), (Values{102, 0}));
  EXPECT_EQ(v1_in("gfx900", buffer + "buffer_load_dwordx2 v[0:1], v2, s[0:3], 0 offen", {1, 2}), (Values{102, 0}));
  EXPECT_EQ(v1_in("gfx803", buffer + "buffer_load_dword v1, v2, s[0:3], 4 offen", {1, 2}), (Values{102, 0}));
  EXPECT_EQ(v1_in("gfx942", buffer + "buffer_load_dword v1, v2, s[0:3], 4 offen", {1, 2}), (Values{102, 0}));
  EXPECT_EQ(
      v1_in("gfx900", buffer + "buffer_store_dword v0, v2, s[0:3], 0 offen / global_load_dword v1, v2, s[4:5]", {2, 3}),
      (Values{2, 103}));
}

// As reported from gfx950 in ROCm/rocm-systems 10928.
TEST(Buffers, AnAccessMustEndInRangeFromGfx9) {
  const auto loaded = [](const std::string& load, const std::vector<int>& lanes) {
    return v1_in("gfx942", filled_buffer(0, 62) + "s_mov_b32 s8, 128 / " + load, lanes);
  };
  EXPECT_EQ(loaded("buffer_load_dword v1, v2, s[0:3], s8 offen", {0}), (Values{0}));
  EXPECT_EQ(loaded("buffer_load_dword v1, v2, s[0:3], 0 offen", {14, 15}), (Values{114, 0}));
  EXPECT_EQ(loaded("buffer_load_ushort v1, v2, s[0:3], 0 offen", {15, 16}), (Values{115, 0}));
  EXPECT_EQ(loaded("buffer_load_dwordx4 v[0:3], v2, s[0:3], 0 offen", {13, 14}), (Values{114, 0}));
  EXPECT_EQ(
      loaded("tbuffer_load_format_xy v[0:1], v2, s[0:3], 0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_UINT] offen",
             {13, 14}),
      (Values{114, 0}));
  EXPECT_EQ(loaded("buffer_atomic_add v2, v2, s[0:3], 0 offen sc0 / v_mov_b32 v1, v2", {14, 15}), (Values{114, 0}));
  // The lane's offset and the instruction's wrap at 32 bits, but the scalar offset does not.
  EXPECT_EQ(loaded("v_mov_b32 v2, -8 / buffer_load_dword v1, v2, s[0:3], 0 offen offset:16", {0}), (Values{102}));
  EXPECT_EQ(loaded("v_mov_b32 v2, -8 / buffer_load_dword v1, v2, s[0:3], 16 offen", {0}), (Values{0}));
  EXPECT_EQ(loaded("ds_write_b32 v2, v3 / buffer_load_dword v2, s[0:3], 8 offen lds / ds_read_b32 v1, v2", {12, 13}),
            (Values{114, 0}));
}

TEST(Buffers, WithNoIndexTheStrideAndTheSwizzleBitsDoNothingFromGfx9) {
  for (const uint32_t stride_word : {0x00100000U, 0x42000000U, 0xc8000000U}) {
    EXPECT_EQ(v1_in("gfx942", filled_buffer(stride_word, 32, 0x110000) + "buffer_load_dword v1, v2, s[0:3], 0 offen",
                    {1, 7, 8}),
              (Values{101, 107, 0}));
  }
}

TEST(Buffers, AddingTheLaneWidensTheStrideAndLiftsTheRangeCheck) {
  const std::string store =
      "s_mov_b32 s1, 0x40000 / s_mov_b32 s3, 0x808000 / buffer_store_dword v0, off, s[0:3], 0 / v_mul_u32_u24 v2, "
      "0x4004, v0 / ";
  EXPECT_EQ(v1_in("gfx900", store + "global_load_dword v1, v2, s[4:5]", {1, 63}), (Values{1, 63}));
  EXPECT_EQ(v1_in("gfx803", "s_mov_b32 s2, -1 / " + store + "v_mov_b32 v3, 0 / flat_load_dword v1, v[2:3]", {1, 63}),
            (Values{1, 63}));
  // On gfx7, and for an instruction that converts, the field is still the format.
  EXPECT_EQ(v1_in("gfx700", filled_buffer(4 << 16, 64, 0x824fac) + "buffer_load_dword v1, off, s[0:3], 0", {5}),
            (Values{105}));
  EXPECT_EQ(v1_in("gfx900", filled_buffer(4 << 16, 64, 0x824fac) + "buffer_load_format_x v1, off, s[0:3], 0", {5}),
            (Values{105}));
}

TEST(Buffers, AnInvalidFormatUnbindsTheBuffer) {
  const std::string unbound = filled_buffer(0, 256, 0xfac);
  EXPECT_EQ(v1_in("gfx900", unbound + "buffer_load_dword v1, v2, s[0:3], 0 offen", {1}), (Values{0}));
  EXPECT_EQ(
      v1_in("gfx900", unbound + "buffer_store_dword v0, v2, s[0:3], 0 offen / global_load_dword v1, v2, s[4:5]", {1}),
      (Values{101}));
  EXPECT_EQ(s0_and_scc("gfx900", unbound + "s_buffer_load_dword s0, s[0:3], 4")[0], 101);
}

TEST(Buffers, ATypedLoadGivesZeroForMissingComponents) {
  EXPECT_EQ(
      v1_in("gfx900",
            filled_buffer(0, 256) + "tbuffer_load_format_xyzw v[4:7], v2, s[0:3], 0 "
                                    "format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] offen / v_add_u32 v1, v4, v7",
            {1}),
      (Values{101}));
}

TEST(Buffers, IndexByRecordAndSwizzle) {
  const std::string load = "buffer_load_dword v1, v0, s[0:3], 0 idxen offset:4";
  EXPECT_EQ(v1_in("gfx900", filled_buffer(12 << 16, 3) + load, {0, 2, 3}), (Values{101, 107, 0}));
  // Records of two dwords, interleaved in groups of eight.
  EXPECT_EQ(v1_in("gfx900", filled_buffer(1U << 31 | 8 << 16, 64) + load, {0, 7, 9}), (Values{108, 115, 125}));
}

TEST(Buffers, ConvertFormats) {
  const auto loaded = [](const std::string& format, const std::string& instruction, uint32_t stored) {
    return v1_after(
        "gfx900", "buffer_store_dword v1, off, s[0:3], 0 / " + instruction + ", off, s[0:3], 0 format:[" + format + "]",
        {stored});
  };
  EXPECT_EQ(loaded("BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UNORM", "tbuffer_load_format_xy v[0:1]", 0xff00), 0x3f800000);
  EXPECT_EQ(loaded("BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM", "tbuffer_load_format_x v1", 0x8000), 0xbf800000);
  EXPECT_EQ(loaded("BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SINT", "tbuffer_load_format_xy v[0:1]", 0xffc00), ~0U);
  EXPECT_EQ(loaded("BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_FLOAT", "tbuffer_load_format_x v1", 0x3c0), 0x3f800000);
  EXPECT_EQ(loaded("BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_USCALED", "tbuffer_load_format_d16_xy v1", 0x0201), 0x40003c00);
  EXPECT_EQ(v1_after("gfx900",
                     "tbuffer_store_format_xy v[1:2], off, s[0:3], 0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UNORM] "
                     "/ buffer_load_dword v1, off, s[0:3], 0",
                     {0x3f000000, 0x40000000}),
            0xff80);
  // One 32-bit integer, with dst_sel making the first component the constant one.
  EXPECT_EQ(v1_in("gfx803", filled_buffer(0, 256, 0x24021) + "buffer_load_format_xy v[1:2], v2, s[0:3], 0 offen", {5}),
            (Values{1}));
}

TEST(Buffers, LoadIntoLds) {
  const std::string load = "s_mov_b32 m0, 16 / buffer_load_dword v2, s[0:3], 0 offen lds / ds_read_b32 v1, v2";
  EXPECT_EQ(v1_in("gfx900", filled_buffer(0, 256) + load, {3, 4, 9}), (Values{0, 100, 105}));
}

TEST(Flat, EachLanePicksItsMemory) {
  const std::string code =
      "global_store_dword v2, v0, s[0:1] / s_mov_b64 s[2:3], src_shared_base / v_mov_b32 v3, s3 / "
      "v_cmp_gt_u32 vcc, 2, v0 / v_cndmask_b32 v3, 0, v3, vcc / flat_load_dword v1, v[2:3]";
  EXPECT_EQ(after_lds("gfx900", code, {1, 2}), (Values{101, 2}));
}

TEST(Flat, ALoadIntoLdsTakesBits17To2OfM0) {
  const std::string load = " / global_load_lds_dword v2, s[4:5] / ds_read_b32 v1, v2";
  EXPECT_EQ(v1_in("gfx942", filled_buffer(0, 256) + "s_mov_b32 m0, 7" + load, {3}), (Values{102}));
  EXPECT_EQ(v1_in("gfx942", filled_buffer(0, 256) + "s_mov_b32 m0, 0x10000" + load, {3}), (Values{0}));
}

TEST(Scratch, InterleavesTheDwordsOfLanes) {
  const std::string store =
      "v_mov_b32 v3, 0x11223344 / v_mov_b32 v2, v0 / scratch_store_dwordx2 off, v[2:3], s0 offset:4 / ";
  EXPECT_EQ(
      v1_in("gfx942", store + "s_mov_b64 s[2:3], flat_scratch / global_load_dword v1, v4, s[2:3] offset:276", {0}),
      (Values{5}));
  EXPECT_EQ(v1_in("gfx942", store + "scratch_load_dword v1, off, s0 offset:6", {5}), (Values{0x33440000}));
}

TEST(Atomics, ReturnTheOldValueUnderGlc) {
  EXPECT_EQ(v1_in("gfx90a", "v_mov_b32 v2, 0.5 / global_atomic_add_f32 v1, v3, v2, s[0:1] glc", {0, 4}),
            (Values{0, 0x40000000}));
  EXPECT_EQ(v1_in("gfx942", "v_mov_b32 v2, 0x3f804000 / global_atomic_pk_add_bf16 v1, v3, v2, s[0:1] sc0", {2}),
            (Values{0x40004080}));
  EXPECT_EQ(
      v1_in("gfx803", filled_buffer(0, 8) + "v_mov_b32 v1, 7 / buffer_atomic_swap v1, v2, s[0:3], 0 offen glc", {1, 2}),
      (Values{101, 0}));
  EXPECT_EQ(
      s0_and_scc(
          "gfx900",
          "s_mov_b32 s0, 5 / s_atomic_add s0, s[2:3], 0 / s_atomic_add s0, s[2:3], 0 / s_atomic_dec s0, s[2:3], 0 glc")
          [0],
      10);
}

TEST(ScalarMemory, OffsetsCountDwordsBeforeGfx8) {
  EXPECT_EQ(s0_and_scc("gfx700", filled_buffer(0, 256) + "s_load_dword s0, s[4:5], 4")[0], 104);
  EXPECT_EQ(s0_and_scc("gfx803", filled_buffer(0, 256) + "s_load_dword s0, s[4:5], 4")[0], 101);
  EXPECT_EQ(run_lines("gfx900", filled_buffer(0, 8) + "s_buffer_load_dwordx2 s[4:5], s[0:3], 4").pair(4), 101);
}

TEST(ScalarMemory, EachPartOfAnAddressIsAlignedFromGfx9) {
  const std::string parts = filled_buffer(0, 256) + "s_mov_b32 s4, 6 / s_mov_b32 s6, 2 / ";
  EXPECT_EQ(s0_and_scc("gfx900", parts + "s_load_dword s0, s[4:5], s6 offset:6")[0], 102);
  EXPECT_EQ(s0_and_scc("gfx900", parts + "s_buffer_load_dword s0, s[0:3], s6 offset:6")[0], 101);
  EXPECT_EQ(s0_and_scc("gfx803", parts + "s_load_dword s0, s[4:5], 6")[0], 103);
}

}  // namespace
}  // namespace gcnsim::test
