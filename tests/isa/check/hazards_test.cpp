// Every figure here is from the wait-state tables of AMD's manuals, or from what LLVM inserts.

#include <gmock/gmock.h>

#include "isa/check/hazards.hpp"
#include "tests/isa/check/findings.hpp"

namespace gcnsim::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct HazardCase {
  const char* target;
  const char* first;
  const char* second;
  int wait_states;
  bool is_error = true;
  int unreported_states = 0;  // that only the scheduler keeps
};

constexpr const char* kSetMode = "s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0";
constexpr const char* kWriteSgpr = "v_readfirstlane_b32 s4, v0";
constexpr const char* kWriteExec = "v_cmpx_eq_u32 vcc, v0, v1";
constexpr const char* kWideStore = "buffer_store_dwordx4 v[0:3], off, s[4:7], 0";
constexpr const char* kMfma4 = "v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[4:7]";
constexpr const char* kMfma16 = "v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[4:7]";
constexpr const char* kMfma32 = "v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[16:31]";
constexpr const char* kXdl16 = "v_mfma_f32_16x16x16_f16 v[8:11], v[0:1], v[2:3], v[12:15]";
constexpr const char* kSgemm16 = "v_mfma_f32_16x16x4_f32 v[8:11], v0, v1, v[12:15]";
constexpr const char* kDgemm4 = "v_mfma_f64_4x4x4f64 v[8:9], v[0:1], v[2:3], v[8:9]";
constexpr const char* kDgemm16 = "v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]";
constexpr const char* kSwap = "v_permlane32_swap_b32 v0, v1";
constexpr const char* kDot = "v_dot4_i32_i8 v4, v0, v1, v2";

const std::vector<HazardCase> kHazardCases{
    {"gfx950", "v_mov_b32 v1, 0", kSwap, 2},
    {"gfx950", kWriteExec, kSwap, 4},
    {"gfx950", kXdl16, "v_mov_b32 v0, v8", 8},
    {"gfx950", "v_mfma_f32_4x4x4_16b_f16 v[8:11], v[0:1], v[2:3], 0", "v_mov_b32 v0, v8", 5},
    {"gfx950", "v_mfma_f32_32x32x64_f8f6f4 v[16:31], v[0:7], v[0:7], 0", "ds_write_b32 v0, v16", 20},
    {"gfx950", "v_mfma_f32_32x32x64_f8f6f4 v[16:31], v[0:3], v[0:5], 0 cbsz:4 blgp:2", "ds_write_b32 v0, v16", 12},
    {"gfx950", kXdl16, "v_mfma_f32_16x16x16_f16 v[20:23], v[0:1], v[2:3], v[10:13]", 6},
    {"gfx950", kXdl16, "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[0:7], 0, v0, v8", 8},
    {"gfx950", kDgemm16, "v_mov_b32 v0, v8", 19},
    {"gfx950", kDgemm16, "ds_write_b32 v0, v8", 18},
    {"gfx950", kDgemm4, "v_mov_b32 v0, v8", 6},
    {"gfx950", "v_cvt_scalef32_pk_fp4_f32 v1, v2, v3, v4", "v_mov_b32 v0, v1", 1, false},
    {"gfx600", kSetMode, "s_getreg_b32 s1, hwreg(HW_REG_MODE)", 2},
    {"gfx900", kSetMode, "s_getreg_b32 s1, hwreg(HW_REG_STATUS)", 0, false, 2},
    {"gfx803", kSetMode, kSetMode, 2},
    {"gfx803", "s_setvskip s0, s1", "s_getreg_b32 s1, hwreg(HW_REG_MODE)", 2, false},
    {"gfx900", "s_setreg_b32 hwreg(HW_REG_MODE, 28, 1), s0", "v_mov_b32 v0, 0", 2, false},
    {"gfx900", kSetMode, "v_mov_b32 v0, 0", 0},
    {"gfx900", "v_cmp_eq_u32 vcc, v0, v1", "v_mov_b32 v2, vccz", 5, false},
    {"gfx600", kWriteSgpr, "v_readlane_b32 s5, v1, s4", 4},
    {"gfx900", kWriteSgpr, "v_writelane_b32 v1, s4, 3", 0},
    {"gfx900", "v_cmp_eq_u32 vcc, v0, v1", "v_div_fmas_f32 v2, v3, v4, v5", 4},
    {"gfx900", "s_mov_b64 vcc, 0", "v_div_fmas_f32 v2, v3, v4, v5", 0},
    {"gfx803", kWriteSgpr, "buffer_load_dword v1, off, s[4:7], 0", 5},
    {"gfx700", kWriteSgpr, "buffer_load_dword v1, off, s[4:7], 0", 5, false},
    {"gfx900", kWriteExec, "global_load_dword v2, v[0:1], off", 5, false},
    {"gfx900", kWriteExec, "ds_read_b32 v2, v0", 0},
    {"gfx600", kWriteSgpr, "s_load_dword s0, s[4:5], 0", 4},
    {"gfx700", kWriteSgpr, "s_load_dword s0, s[4:5], 0", 0},
    {"gfx600", "s_mov_b32 s4, 0", "s_buffer_load_dword s0, s[4:7], 0", 4},
    {"gfx803", kWideStore, "v_mov_b32 v2, 0", 1},
    {"gfx942", kWideStore, "v_mov_b32 v2, 0", 2},
    {"gfx803", "buffer_store_dwordx4 v[0:3], off, s[4:7], s8", "v_mov_b32 v2, 0", 0},
    {"gfx900", "global_store_dwordx2 v[4:5], v[0:1], off", "v_mov_b32 v0, 0", 0},
    {"gfx803", "s_mov_b32 m0, 0", "s_sendmsg sendmsg(MSG_INTERRUPT)", 1},
    {"gfx900", "s_mov_b32 m0, 0", "s_movrels_b32 s0, s1", 1},
    {"gfx900", "s_mov_b32 m0, 0", "buffer_load_dword off, s[4:7], 0 lds", 1, false},
    {"gfx942", "s_mov_b32 m0, 0", "global_load_lds_dword v[0:1], off", 1},
    {"gfx803", "s_mov_b32 m0, -1", "ds_read_b32 v1, v0", 0},
    {"gfx803", "v_mov_b32 v1, 0", "v_mov_b32 v2, v1 row_shr:1", 2},
    {"gfx900", "v_mov_b32 v2, 0", "v_mov_b32 v2, v1 row_shr:1", 2, false},
    {"gfx900", kWriteExec, "v_mov_b32 v2, v1 row_shr:1", 5},
    {"gfx900", "s_mov_b64 exec, -1", "v_mov_b32 v2, v1 row_shr:1", 0},
    {"gfx600", "v_interp_p1_f32 v1, v0, attr0.x", "v_readfirstlane_b32 s0, v1", 1, false},
    {"gfx908", "s_icache_inv", "v_mov_b32 v0, 0", 16, false},

    {"gfx90a", kDot, "v_dot4_i32_i8 v4, v0, v1, v4", 0},
    {"gfx90a", kDot, "v_dot4_i32_i8 v5, v4, v1, v2", 3},
    {"gfx942", kDot, "v_mov_b32 v4, 0", 3},
    {"gfx908", kDot, "v_mov_b32 v5, v4", 0},
    {"gfx942", "v_exp_f32 v1, v0", "v_add_f32 v2, v1, v1", 1},
    {"gfx942", "v_exp_f32 v1, v0", "v_log_f32 v2, v1", 0},
    {"gfx942", "v_mov_b32_sdwa v1, v0 dst_sel:WORD_1", "v_mov_b32 v2, v1", 1},
    {"gfx942", "v_cmp_eq_u32 vcc, v0, v1", "v_cndmask_b32 v2, v0, v1, vcc", 2, false},
    {"gfx942", "v_add_co_u32 v2, vcc, s4, v2", "v_addc_co_u32 v3, vcc, 0, v3, vcc", 2, false},
    {"gfx942", kWriteSgpr, "v_add_u32 v3, s4, v3", 2},
    {"gfx942", "v_cvt_pk_fp8_f32 v4, v1, v2 op_sel:[0,0,1]", "v_cvt_pk_fp8_f32 v4, v3, v5", 1},
    {"gfx942", "v_cvt_pk_fp8_f32 v0, v1, v2", "v_cvt_pk_fp8_f32 v0, v3, v4 op_sel:[0,0,1]", 1, false},
    {"gfx942", "v_exp_f32 v0, v1", "v_fma_mixhi_f16 v0, v2, v3, v4", 1},
    {"gfx942", "v_mov_b32_sdwa v1, v0 dst_sel:WORD_0", "v_mov_b32 v2, v1", 1, false},
    {"gfx942", "v_mov_b32_sdwa v1, v0 dst_sel:WORD_1", "v_mov_b32 v1, 0", 1, false},
    {"gfx942", "buffer_store_dwordx4 v[8:11], v1, s[4:7], s9 offen", "v_pk_add_f32 v[8:9], v[2:3], v[4:5]", 1},
    {"gfx942", "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], a[0:3]",
     "v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[4:5], a[0:3]", 5},
    {"gfx90a", "v_cmp_eq_u32 vcc, v0, v1", "v_cndmask_b32 v2, v0, v1, vcc", 0},
    {"gfx942", kWriteExec, "v_readfirstlane_b32 s0, v2", 4},
    {"gfx942", kWriteExec, "v_mov_b32 v2, 0", 0},
    {"gfx942", "v_mov_b32 v1, 0", "v_readlane_b32 s0, v1, 3", 1},

    {"gfx908", "v_mov_b32 v0, 0", kMfma4, 2},
    {"gfx908", "v_mov_b32 v0, 0", "v_accvgpr_write_b32 a0, v0", 2},
    {"gfx908", kWriteExec, kMfma4, 4},
    {"gfx908", kMfma16, "v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3]", 0},
    {"gfx908", kMfma16, "v_mfma_f32_16x16x4f32 a[8:11], v0, v1, a[2:5]", 2},
    {"gfx908", kMfma16, "v_mfma_f32_16x16x4f32 a[8:11], a0, v1, a[8:11]", 4},
    {"gfx908", kMfma4, "v_accvgpr_read_b32 v2, a0", 4},
    {"gfx908", kMfma16, "v_accvgpr_read_b32 v2, a0", 10},
    {"gfx908", kMfma32, "v_accvgpr_read_b32 v2, a0", 18},
    {"gfx908", kMfma32, "v_accvgpr_write_b32 a0, 0", 15},
    {"gfx908", kMfma16, "v_accvgpr_write_b32 a4, 0", 5},
    {"gfx908", "v_accvgpr_write_b32 a4, 0", kMfma16, 1},
    {"gfx908", "v_accvgpr_write_b32 a4, 0", "v_accvgpr_read_b32 v2, a4", 3},
    {"gfx908", "v_accvgpr_read_b32 v2, a4", "ds_write_b32 v0, v2", 2, false},

    {"gfx90a", "v_accvgpr_write_b32 a4, 0", kMfma16, 2},
    {"gfx90a", kMfma16, "v_mfma_f32_16x16x4f32 a[8:11], v0, v1, a[2:5]", 8},
    {"gfx90a", kMfma16, "v_mfma_f32_16x16x4f32 a[8:11], a0, v1, a[8:11]", 11},
    {"gfx90a", kMfma32, "v_accvgpr_read_b32 v2, a0", 19},
    {"gfx90a", kMfma4, "ds_write_b32 v0, a1", 5},
    {"gfx90a", kMfma16, "v_accvgpr_write_b32 a4, 0", 7},
    {"gfx90a", kDgemm4, kDgemm4, 4},
    {"gfx90a", kDgemm16, kDgemm16, 0},
    {"gfx90a", kDgemm4, "v_mov_b32 v0, v8", 6},
    {"gfx90a", kDgemm16, "v_mov_b32 v8, 0", 11},
    {"gfx90a", kDgemm4, "ds_write_b32 v0, v8", 9},
    {"gfx90a", kDgemm16, "ds_write_b32 v0, v8", 18},
    {"gfx90a", kDgemm16, "v_fma_f64 v[20:21], v[20:21], v[20:21], v[20:21]", 2},
    {"gfx942", kXdl16, "v_mov_b32 v0, v8", 7},
    {"gfx942", kXdl16, "v_mfma_f32_16x16x16_f16 v[16:19], v[0:1], v[2:3], v[10:13]", 5},
    {"gfx942", kXdl16, "v_mov_b32 v12, 0", 3},
    {"gfx942", kSgemm16, "v_mov_b32 v0, v8", 10},
    {"gfx942", kSgemm16, "v_mov_b32 v12, 0", 0},
    {"gfx942", "v_mfma_f32_4x4x4_16b_f16 v[8:11], v[0:1], v[2:3], v[8:11]",
     "v_mfma_f32_4x4x4_16b_f16 v[8:11], v[0:1], v[2:3], v[8:11]", 2},

    {"gfx900", "s_load_dword s2, s[0:1], 0", "s_load_dwordx2 s[0:1], s[4:5], 0", 1},
    {"gfx900", "global_load_dword v2, v[0:1], off", "global_load_dword v4, v[4:5], off", 1},
    {"gfx900:xnack-", "global_load_dword v2, v[0:1], off", "global_load_dword v4, v[4:5], off", 0},
    {"gfx803", "flat_load_dword v2, v[0:1]", "flat_load_dword v4, v[4:5]", 0},
    {"gfx900:xnack+", "global_store_dword v[0:1], v2, off", "global_load_dword v2, v[0:1], off", 1, false},
    {"gfx900", "global_store_dword v[0:1], v2, off", "global_load_dword v2, v[0:1], off", 0, false, 1},
    {"gfx900:xnack+", "global_load_dword v2, v[0:1], off", "global_store_dword v[4:5], v3, off", 1},
    {"gfx900", "global_load_dword v2, v[0:1], off", "global_store_dword v[4:5], v3, off", 1, false},
};

std::string spaced(const HazardCase& pair, int wait_states) {
  std::string text = std::string(pair.first) + "\n";
  for (int i = 0; i < wait_states; ++i) text += "s_nop 0\n";
  return text + pair.second;
}

TEST(Hazards, EachPairIsFoundOneStateEarlyAndNotOnTime) {
  for (const HazardCase& pair : kHazardCases) {
    SCOPED_TRACE(pair.target + (": " + spaced(pair, 0)));
    EXPECT_THAT(findings_in(pair.target, spaced(pair, pair.wait_states)), IsEmpty());
    if (pair.wait_states == 0) continue;
    EXPECT_THAT(findings_in(pair.target, spaced(pair, pair.wait_states - 1)),
                ElementsAre(std::to_string(pair.wait_states + 1) + (pair.is_error ? ": error" : ": warning") +
                            " hazard after 1"));
  }
}

TEST(Hazards, APairAloneGivesTheSameDistances) {
  for (const HazardCase& pair : kHazardCases) {
    const isa::Program program = assemble(pair.target, spaced(pair, 0));
    const isa::HazardRules rules(program.target, program.kernels.front());
    EXPECT_EQ(rules.between(program.code[0], program.code[1]), std::max(pair.wait_states, pair.unreported_states))
        << spaced(pair, 0);
    EXPECT_GE(rules.reach(program.code[0]), pair.wait_states) << spaced(pair, 0);
  }
}

TEST(Hazards, AReturnFromATrapWaitsForTheTrapStatus) {
  const HazardCase pair{"gfx900", "s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0", "s_rfe_b64 s[2:3]", 1};
  EXPECT_THAT(findings_in(pair.target, spaced(pair, 0)),
              ElementsAre("2: warning unknown-jump", "2: error hazard after 1"));
  EXPECT_THAT(findings_in(pair.target, spaced(pair, 1)), ElementsAre("3: warning unknown-jump"));
}

TEST(Hazards, NopCountsItsOperandPlusOne) {
  EXPECT_THAT(findings_in("gfx900", "v_mov_b32 v1, 0\ns_nop 1\nv_mov_b32 v2, v1 row_shr:1"), IsEmpty());
  // gfx8 reads only three bits of it.
  EXPECT_THAT(findings_in("gfx803", "v_mov_b32 v1, 0\ns_nop 8\nv_mov_b32 v2, v1 row_shr:1"),
              ElementsAre("3: error hazard after 1"));
}

TEST(Hazards, TheShortestPathCounts) {
  EXPECT_THAT(findings_in("gfx900", R"(v_mov_b32 v1, 0
      s_cbranch_scc1 skip
      s_nop 3
      skip: v_mov_b32 v2, v1 row_shr:1)"),
              ElementsAre("4: error hazard after 1"));
}

TEST(Hazards, BackEdgesCount) {
  EXPECT_THAT(findings_in("gfx900", R"(loop: v_mov_b32 v2, v1 row_shr:1
      s_nop 1
      v_mov_b32 v1, 0
      s_cbranch_scc1 loop)"),
              ElementsAre("1: error hazard after 3"));
}

TEST(Hazards, ARepeatedSnippetFollowsItself) {
  const char* body = "v_mov_b32 v2, v1 row_shr:1\ns_nop 1\nv_mov_b32 v1, 0";
  EXPECT_THAT(findings_in("gfx900", body), IsEmpty());
  EXPECT_THAT(findings_in("gfx900", body, {.notes = false, .repeats = true}), ElementsAre("1: error hazard after 3"));
}

TEST(Hazards, SomeNeedAThirdInstructionBetween) {
  EXPECT_THAT(findings_in("gfx908", "v_mov_b32 v1, 0\nv_accvgpr_read_b32 v2, a0\nds_write_b32 v0, v1"),
              ElementsAre("3: warning hazard after 1"));
  EXPECT_THAT(findings_in("gfx908", "v_mov_b32 v1, 0\nv_mov_b32 v2, 0\nds_write_b32 v0, v1"), IsEmpty());
  EXPECT_THAT(findings_in("gfx90a", std::string("v_mov_b32 v20, 0\n") + kDgemm16 + "\nds_write_b32 v0, v20"),
              ElementsAre("3: error hazard after 1"));
}

TEST(Hazards, TheLastMfmaOfAChainDecides) {
  const std::string chain =
      "v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], 0\nv_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]\n"
      "s_nop 7\n";
  EXPECT_THAT(findings_in("gfx942", chain + "s_nop 2\nv_accvgpr_write_b32 a0, 0"), IsEmpty());
  EXPECT_THAT(findings_in("gfx942", chain + "s_nop 1\nv_accvgpr_write_b32 a0, 0"),
              ElementsAre("5: error hazard after 2"));
}

TEST(Hazards, AClauseSpansItsMembers) {
  EXPECT_THAT(findings_in("gfx900", R"(global_load_dword v2, v[0:1], off
      global_load_dword v3, v[4:5], off
      global_load_dword v0, v[4:5], off)"),
              ElementsAre("3: error hazard after 1"));
}

TEST(Hazards, HalfOfVccLeavesVcczStale) {
  EXPECT_THAT(findings_in("gfx900", "s_mov_b32 vcc_lo, 0\ns_nop 7\ns_cbranch_vccz end\nend: s_endpgm"),
              ElementsAre("3: error hazard after 1"));
  EXPECT_THAT(findings_in("gfx900", "s_mov_b32 vcc_lo, 0\ns_mov_b64 vcc, vcc\ns_cbranch_vccz end\nend: s_endpgm"),
              IsEmpty());
}

TEST(Hazards, AScalarLoadCorruptsVcczOnEarlyTargets) {
  const std::string start = "s_load_dword s2, s[0:1], 0\nv_cmp_eq_u32 vcc, v0, v1\ns_waitcnt lgkmcnt(0)\n";
  const std::string branch = "s_cbranch_vccnz end\nend: s_endpgm";
  EXPECT_THAT(findings_in("gfx700", start + branch), ElementsAre("4: error hazard after 1"));
  EXPECT_THAT(findings_in("gfx700", start + "s_mov_b64 vcc, vcc\n" + branch), IsEmpty());
  EXPECT_THAT(findings_in("gfx803", start + branch), IsEmpty());
}

}  // namespace
}  // namespace gcnsim::test
