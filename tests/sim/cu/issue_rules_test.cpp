// The rules that hold one wave back. Expected gaps are those of the gfx942 thread traces and of CLRX's timing tables.

#include "tests/sim/cu/gaps.hpp"

namespace gcnsim::test {
namespace {

using sim::Stall;

TEST(IssueRules, DependentInstructionsRunBackToBack) {
  for (const char* gpu : {"gfx803", "gfx900", "gfx906"}) {
    const sim::Profile chain = simulate(gpu, repeated(100, "v_mad_f32 v1, v1, v1, v1"));
    EXPECT_EQ(chain.cycles, 400) << gpu;
    EXPECT_EQ(chain.stalls.total(), 0) << gpu;
    EXPECT_EQ(gap(gpu, "s_add_u32 s0, s0, 1\n s_add_u32 s0, s0, 1\n v_mov_b32 v1, s0"), 8) << gpu;
  }
}

TEST(IssueRules, ScalarWorkWaitsTwentyCyclesAfterAVectorWriteOfAnSgpr) {
  for (const auto& [gpu, writer] : {std::pair{"gfx600", "v_add_i32 v1, vcc, v0, v0"},
                                    {"gfx803", "v_add_u32 v1, vcc, v0, v0"},
                                    {"gfx900", "v_add_co_u32 v1, vcc, v0, v0"},
                                    {"gfx900", "v_cmp_lt_u32 s[2:3], v0, v1"},
                                    {"gfx906", "v_readfirstlane_b32 s2, v0"},
                                    {"gfx942", "v_mad_u64_u32 v[2:3], s[2:3], v0, v0, 0"}}) {
    for (int between = 0; between <= 5; ++between) {
      const std::string text = writer + ("\n" + filler(between)) + "s_mov_b32 s9, 0";
      // Three in between are one turn early, and four are on time.
      EXPECT_EQ(gap(gpu, text), std::max(20, 4 + 4 * between)) << text;
      const sim::LineProfile held = simulate(gpu, text).lines.back();
      EXPECT_EQ(held.stalls[Stall::scalar_write_conflict], std::max(0, 16 - 4 * between)) << text;
      EXPECT_EQ(held.culprits[static_cast<size_t>(Stall::scalar_write_conflict)], 0U);
    }
  }
}

TEST(IssueRules, AnAddWithNoCarryHoldsNothingBack) {
  EXPECT_EQ(gap("gfx900", "v_add_u32 v1, v0, v0\n s_mov_b32 s0, 0"), 4);
  EXPECT_EQ(gap("gfx900", "v_cmp_eq_u32 vcc, v0, v0\n s_branch next\n next:"), 4);
}

TEST(IssueRules, ARuleOneCycleLongerCostsAWholeTurn) {
  const isa::Program program = assemble("gfx900", "v_cmp_eq_u32 vcc, v0, v0\n" + filler(4) + "s_mov_b32 s0, 0");
  for (const auto& [rule, issue] : {std::pair{19, 20}, {20, 20}, {21, 24}}) {
    sim::Gpu gpu = sim::load_gpu("vega64");
    gpu.issue.sgpr_write_to_salu = rule;
    isa::Memory memory;
    EXPECT_EQ(sim::simulate(gpu, sim::prepare_launch(program, {}, memory), memory).lines.back().first_issue, issue);
  }
}

TEST(IssueRules, ABranchWaitsForItsCondition) {
  for (const char* gpu : {"gfx600", "gfx803", "gfx900", "gfx942"}) {
    for (int between = 0; between <= 6; ++between) {
      EXPECT_EQ(gap(gpu, "v_cmp_ne_u32 vcc, v0, v0\n" + filler(between) + "s_cbranch_vccnz out\n out:"),
                std::max(24, 4 + 4 * between));
    }
    EXPECT_EQ(gap(gpu, "s_cmp_eq_u32 0, 1\n s_cbranch_scc1 out\n out:"), 8);
    EXPECT_EQ(gap(gpu, "s_cmp_eq_u32 0, 1\n" + filler(1) + "s_cbranch_scc1 out\n out:"), 8);
    EXPECT_EQ(gap(gpu, "s_mov_b32 s0, 1\n s_cbranch_scc1 out\n out:"), 8);
    EXPECT_EQ(gap(gpu, "s_mov_b64 vcc, 0\n s_cbranch_vccnz out\n out:"), 8);
    EXPECT_EQ(gap(gpu, "s_mov_b64 exec, -1\n s_cbranch_execz out\n out:"), 8);
    EXPECT_EQ(gap(gpu, "s_mov_b32 s0, 1\n s_cbranch_vccnz out\n out:"), 4);
  }
}

TEST(IssueRules, MemoryWaitsTwelveCyclesAfterVectorWorkFromGfx9) {
  for (const char* access : {"ds_read_b32 v1, v0", "buffer_load_dword v1, off, s[4:7], 0"}) {
    for (int scalars = 0; scalars <= 3; ++scalars) {
      const std::string text = filler(1) + repeated(scalars, "s_mov_b32 s9, 0") + access;
      EXPECT_EQ(gap("gfx900", text), std::max(12, 4 + 4 * scalars)) << text;
      EXPECT_EQ(gap("gfx803", text), 4 + 4 * scalars) << text;
    }
  }
  EXPECT_EQ(gap("gfx900", filler(1) + "s_load_dword s0, s[2:3], 0"), 4);
}

TEST(IssueRules, WaitsAndNopsTakeTheirSlots) {
  EXPECT_EQ(gap("gfx900", "s_waitcnt vmcnt(0)\n" + filler(1)), 4);
  for (int count = 0; count < 8; ++count) {
    EXPECT_EQ(gap("gfx803", "s_nop " + std::to_string(count) + "\n" + filler(1)), 4 * (count + 1));
  }
  EXPECT_EQ(gap("gfx900", "s_sleep 2\n" + filler(1)), 128);
}

TEST(IssueRules, SlowInstructionsCostWhatTheTablesSay) {
  struct Cost {
    const char* gpu;
    const char* instruction;
    int cycles;
  };
  for (const Cost& cost : {Cost{"vega64", "v_rcp_f32 v1, v0", 16},
                           {"r9-nano", "v_mul_lo_u32 v1, v0, v0", 16},
                           {"mi50", "v_mul_lo_u32 v1, v0, v0", 8},
                           {"mi300x", "v_mul_lo_u32 v1, v0, v0", 4},
                           {"r9-nano", "v_fma_f32 v1, v0, v0, v0", 16},
                           {"hd7970", "v_fma_f32 v1, v0, v0, v0", 4},
                           {"mi50", "v_fma_f64 v[2:3], v[0:1], v[0:1], v[0:1]", 8},
                           {"hd7970", "v_fma_f64 v[2:3], v[0:1], v[0:1], v[0:1]", 16},
                           {"r9-290x", "v_fma_f64 v[2:3], v[0:1], v[0:1], v[0:1]", 32},
                           {"r9-nano", "v_fma_f64 v[2:3], v[0:1], v[0:1], v[0:1]", 64},
                           {"r9-nano", "v_add_f64 v[2:3], v[0:1], v[0:1]", 32},
                           {"mi50", "v_swap_b32 v1, v2", 8},
                           {"r9-nano", "s_and_saveexec_b64 s[0:1], -1", 8},
                           {"r9-nano", "s_load_dwordx8 s[8:15], s[0:1], 0", 8}}) {
    // They hold back scalar work too.
    EXPECT_EQ(gap(cost.gpu, cost.instruction + std::string("\n s_mov_b32 s20, 0")), cost.cycles) << cost.instruction;
  }
}

TEST(IssueRules, OnlyTwoHideBehindAWideMfmaAndOneBehindAScaledOne) {
  const std::string wide = "v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[4:7], a[0:3]\n";
  EXPECT_EQ(gap("gfx950", wide + filler(2) + wide), 16);
  EXPECT_EQ(gap("gfx950", wide + filler(3) + wide), 20);
  const std::string scaled = "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[4:7], a[0:3], v0, v1 cbsz:4 blgp:4\n";
  EXPECT_EQ(gap("gfx950", scaled + filler(1) + scaled), 16);
  EXPECT_EQ(gap("gfx950", scaled + filler(2) + scaled), 20);
  const std::string eight_bit = "v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[4:7], a[0:3] blgp:4\n";
  EXPECT_EQ(gap("gfx950", eight_bit + eight_bit), 32);
}

TEST(IssueRules, ThreePlainInstructionsHideBehindAnMfma) {
  const std::string mfma = "v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3]\n";
  EXPECT_EQ(gap("gfx942", mfma + mfma), 16);
  EXPECT_EQ(gap("gfx942", mfma + filler(3) + mfma), 16);
  EXPECT_EQ(gap("gfx942", mfma + filler(4) + mfma), 20);
  EXPECT_EQ(gap("gfx942", mfma + "v_exp_f32 v9, v9\n" + mfma), 20);
  EXPECT_EQ(gap("gfx942", mfma + "v_pk_add_f32 v[8:9], v[8:9], v[8:9]\n" + mfma), 28);
}

TEST(IssueRules, TheClockThatAKernelReadsIsTheSimulatedOne) {
  const sim::Profile profile =
      simulate("gfx900", "s_memtime s[0:1]\n" + filler(10) + "s_memtime s[2:3]\n s_waitcnt lgkmcnt(0)");
  EXPECT_EQ(profile.registers.pair(2) - profile.registers.pair(0), 44U);
}

}  // namespace
}  // namespace gcnsim::test
