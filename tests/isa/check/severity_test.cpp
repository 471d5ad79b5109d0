// An error says that hardware goes wrong. These are the forms in which shipped kernels break only LLVM's caution, each
// beside its nearest relative that is really wrong.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/isa/check/findings.hpp"

namespace gcnsim::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string times(int count, std::string_view line) {
  std::string text;
  while (count-- > 0) text.append(line).append("\n");
  return text;
}

std::string kernel_of_registers(std::string_view code, int vgprs, int accum_offset) {
  return fmt::format(
      "k: {}\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr {}\n.amdhsa_next_free_sgpr 8\n"
      ".amdhsa_accum_offset {}\n.end_amdhsa_kernel\n",
      code, vgprs, accum_offset);
}

TEST(Severity, AnMfmaInBetweenHoldsTheUnitForItsPasses) {
  const std::string first = "v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[2:3], v[4:5], v[8:11]\n";
  const std::string other = "v_mfma_f32_16x16x32_fp8_fp8 v[12:15], v[2:3], v[6:7], v[12:15]\n";
  const std::string use = "v_mul_f32 v16, v8, v1";
  EXPECT_THAT(findings_in("gfx942", first + other + other + use), ElementsAre("4: warning hazard after 1"));
  EXPECT_THAT(findings_in("gfx942", first + other + use), ElementsAre("3: error hazard after 1"));
  EXPECT_THAT(findings_in("gfx942", "v_mov_b32 v2, 0\n" + first), ElementsAre("2: error hazard after 1"));
  const std::string unrelated = "v_mfma_f32_16x16x32_fp8_fp8 v[12:15], v[4:5], v[6:7], v[12:15]\n";
  EXPECT_THAT(findings_in("gfx942", "v_mov_b32 v2, 0\n" + unrelated + first), ElementsAre("3: warning hazard after 1"));
}

TEST(Severity, AScalarThatIsWrittenAgainHidesTheVectorWrite) {
  const std::string load = "buffer_load_dword v1, off, s[4:7], s8";
  EXPECT_THAT(findings_in("gfx942", "v_readfirstlane_b32 s8, v0\ns_nop 0\ns_mov_b32 s8, 0\n" + load),
              ElementsAre("4: warning hazard after 1"));
  EXPECT_THAT(findings_in("gfx942", "v_readfirstlane_b32 s8, v0\ns_nop 0\ns_mov_b32 s9, 0\n" + load),
              ElementsAre("4: error hazard after 1"));
}

TEST(Severity, BranchesOnOneRegisterAgree) {
  const auto guarded_by = [](std::string_view second_test) {
    return findings_in("gfx942", fmt::format(R"(s_cmp_eq_u32 s0, 0
        s_cbranch_scc1 no_load
        ds_read_b32 v1, v0
        no_load: {}
        s_cbranch_scc1 no_wait
        s_waitcnt lgkmcnt(0)
        no_wait: v_mov_b32 v2, v1)",
                                             second_test));
  };
  EXPECT_THAT(guarded_by("s_cmp_lt_u32 s0, 1"), ElementsAre("7: warning missing-wait after 3"));
  EXPECT_THAT(guarded_by("s_cmp_lt_u32 s0, 2"), ElementsAre("7: error missing-wait after 3"));
  EXPECT_THAT(guarded_by("s_cmp_eq_u32 s1, 0"), ElementsAre("7: error missing-wait after 3"));
}

TEST(Severity, ATestHoldsAcrossMergesAndForCopiesPlusAConstant) {
  const auto with = [](std::string_view between, int subtracted) {
    return findings_in("gfx942", fmt::format(R"(s_cmp_eq_u32 s0, 1
        s_cbranch_scc1 end
        s_cbranch_execz merge
        {}
        merge: ds_read_b32 v1, v0
        s_sub_i32 s5, s0, {}
        s_cmp_eq_i32 s5, 0
        s_cbranch_scc1 no_wait
        s_waitcnt lgkmcnt(0)
        no_wait: v_mov_b32 v2, v1
        end: s_endpgm)",
                                             between, subtracted));
  };
  EXPECT_THAT(with("s_mov_b32 s1, 1", 1), ElementsAre("10: warning missing-wait after 5"));
  EXPECT_THAT(with("s_mov_b32 s1, 1", 2), ElementsAre("10: error missing-wait after 5"));
  EXPECT_THAT(with("s_mov_b32 s0, 1", 1), ElementsAre("10: error missing-wait after 5"));
  EXPECT_THAT(with("s_or_b32 s0, s0, 1", 2), ElementsAre("10: error missing-wait after 5"));
}

TEST(Severity, AnLdsReadHasArrivedAfterFiveHundredCycles) {
  const auto after = [](int nops) {
    return findings_in("gfx942", "ds_read_b32 v1, v0\n" + times(nops, "s_nop 15") + "v_mov_b32 v2, v1");
  };
  EXPECT_THAT(after(7), ElementsAre("9: error missing-wait after 1"));
  EXPECT_THAT(after(8), ElementsAre("10: warning missing-wait after 1"));
}

TEST(Severity, ALoadFromMemoryIsNeverOldEnoughToRead) {
  EXPECT_THAT(findings_in("gfx942", "global_load_dword v1, v0, s[0:1]\n" + times(40, "s_nop 15") + "v_mov_b32 v2, v1"),
              ElementsAre("42: error missing-wait after 1"));
}

TEST(Severity, VgprsPastTheAccumOffsetMatterOnlyBesideAgprs) {
  EXPECT_THAT(findings_in("gfx942", kernel_of_registers("v_mov_b32 v31, 7", 32, 16)),
              ElementsAre("1: warning register-limit"));
  EXPECT_THAT(findings_in("gfx942", kernel_of_registers("v_mov_b32 v31, 7\nv_accvgpr_write_b32 a0, 0", 32, 16)),
              ElementsAre("1: error register-limit"));
  EXPECT_THAT(findings_in("gfx942", kernel_of_registers("v_mov_b32 v32, 7", 32, 16)),
              ElementsAre("1: error register-limit"));
}

TEST(Severity, ARegisterThatRoundingAllocatesIsOnlyAWarning) {
  EXPECT_THAT(findings_in("gfx942", kernel_of_registers("v_mov_b32 v15, 7", 12, 12)),
              ElementsAre("1: warning register-limit"));
  EXPECT_THAT(findings_in("gfx942", kernel_of_registers("v_mov_b32 v16, 7", 12, 12)),
              ElementsAre("1: error register-limit"));
}

TEST(Severity, AWideShiftByTheLastRegisterFailsOnGfx90a) {
  const std::string shift = "v_lshlrev_b64 v[2:3], v7, v[0:1]";
  EXPECT_THAT(findings_in("gfx90a", kernel_of_registers(shift, 8, 8)), ElementsAre("1: error hazard"));
  EXPECT_THAT(findings_in("gfx90a", kernel_of_registers(shift + "\nv_mov_b32 v8, 0", 12, 12)), IsEmpty());
  EXPECT_THAT(findings_in("gfx942", kernel_of_registers(shift, 8, 8)), IsEmpty());
}

TEST(Severity, AnInvalidationCountsInVmcnt) {
  EXPECT_THAT(findings_in("gfx942:xnack-",
                          "global_load_dword v4, v1, s[0:1]\nbuffer_inv\ns_waitcnt vmcnt(1)\nv_add_u32 v5, 3, v4"),
              IsEmpty());
}

TEST(Severity, AStoreShouldWaitForAWriteBack) {
  const std::string store = "global_store_dword v0, v1, s[2:3] sc1";
  EXPECT_THAT(findings_in("gfx942", "buffer_wbl2 sc1\nv_mov_b32 v1, 0\n" + store),
              ElementsAre("3: warning missing-wait after 1"));
  EXPECT_THAT(findings_in("gfx942", "buffer_wbl2 sc1\ns_waitcnt vmcnt(0)\n" + store), IsEmpty());
}

TEST(Severity, NothingShouldBeInFlightAtABarrierWhereXnackReplays) {
  const std::string code = "global_load_dword v1, v0, s[0:1]\ns_barrier";
  EXPECT_THAT(findings_in("gfx906:xnack+", code), ElementsAre("2: warning missing-wait after 1"));
  EXPECT_THAT(findings_in("gfx906:xnack-", code), IsEmpty());
  EXPECT_THAT(findings_in("gfx90a:xnack+", code), IsEmpty());
}

}  // namespace
}  // namespace gcnsim::test
