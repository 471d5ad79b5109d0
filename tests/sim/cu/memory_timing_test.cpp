// LDS, the wait counters and the vector memory path, as one compute unit sees them.

#include "tests/sim/cu/gaps.hpp"

namespace gcnsim::test {
namespace {

using sim::Stall;

// v1 = lane * stride.
std::string strided(int stride) { return "v_mul_u32_u24 v1, " + std::to_string(stride) + ", v0\n"; }

sim::Cycle latency(const char* gpu, const std::string& setup, const std::string& access) {
  return gap(gpu, setup + access + "\n s_waitcnt vmcnt(0) lgkmcnt(0)\n s_nop 0", -3);
}

TEST(Lds, AWriteHoldsItsWaveForItsAddressAndData) {
  for (const char* gpu : {"gfx803", "gfx900", "gfx942"}) {
    EXPECT_EQ(gap(gpu, strided(4) + "ds_write_b32 v1, v2\n s_nop 0", 1), 8);
    EXPECT_EQ(gap(gpu, strided(8) + "ds_write_b64 v1, v[2:3]\n s_nop 0", 1), 12);
    EXPECT_EQ(gap(gpu, strided(16) + "ds_write_b128 v1, v[4:7]\n s_nop 0", 1), 20);
    EXPECT_EQ(gap(gpu, strided(16) + "ds_read_b128 v[4:7], v1\n s_nop 0", 1), 4);
  }
}

TEST(Lds, TwoSimdsShareAPort) {
  const std::string writes = strided(4) + repeated(10, "ds_write_b32 v1, v2");
  for (const auto& [waves, cycles] : {std::pair{1, 8}, {2, 16}, {4, 16}}) {
    const sim::Profile profile = simulate("gfx942", writes, waves);
    EXPECT_EQ(*profile.lines[9].first_issue - *profile.lines[8].first_issue, cycles) << waves;
  }
}

// As in the traces: with two reads waiting each, all four SIMDs settle at one read in 16 cycles.
TEST(Lds, ThePairTakesThePortInTurns) {
  const sim::Profile profile = simulate("gfx942", strided(8) + repeated(14, "ds_read_b64 v[2:3], v1"), 4);
  EXPECT_EQ(*profile.lines[2].first_issue - *profile.lines[1].first_issue, 8);
  EXPECT_EQ(*profile.lines[14].first_issue - *profile.lines[13].first_issue, 16);
  EXPECT_EQ(profile.lines[13].stalls.total(), 4 * 12);
}

TEST(Lds, AWriteThatFindsThePortInUseIsTheOneHeld) {
  const sim::Profile profile = simulate("gfx942", strided(8) + "ds_write_b64 v1, v[2:3]\n s_nop 0", 2);
  EXPECT_EQ(profile.lines[1].stalls[Stall::lds_busy], 8);
  EXPECT_EQ(profile.lines[2].stalls[Stall::lds_busy], 0);
}

// As in the traces, where the SIMDs start their four loads some 16 cycles apart.
TEST(VectorMemory, AComputeUnitIssuesOneInstructionInFourCycles) {
  const std::string loads = repeated(4, "buffer_load_dword v1, off, s[4:7], 0");
  EXPECT_EQ(simulate("gfx942", loads, 1).stalls[Stall::vector_memory_busy], 0);
  EXPECT_EQ(simulate("gfx942", loads, 4).lines[0].stalls[Stall::vector_memory_busy], 16 + 32 + 48);
}

TEST(VectorMemory, TheFifteenthOfABurstOfWideLoadsIsTheFirstToWait) {
  const sim::Profile profile = simulate("gfx950", repeated(16, "buffer_load_dwordx4 v[4:7], off, s[4:7], 0"));
  EXPECT_EQ(*profile.lines[13].first_issue, 13 * 4);
  EXPECT_GT(profile.lines[14].stalls[Stall::vector_memory_busy], 0);
}

TEST(Lds, LatenciesAreTheMeasuredOnes) {
  EXPECT_EQ(latency("gfx942", strided(4), "ds_read_b32 v2, v1"), 48);
  EXPECT_EQ(latency("gfx942", strided(8), "ds_read_b64 v[2:3], v1"), 56);
  EXPECT_EQ(latency("gfx942", strided(16), "ds_read_b128 v[4:7], v1"), 60);
  EXPECT_EQ(latency("gfx942", "s_load_dword s2, s[0:1], 0\n s_waitcnt lgkmcnt(0)\n", "s_load_dword s2, s[0:1], 0"), 40);
}

TEST(Lds, EachExtraLaneOnABankAddsACycle) {
  for (const auto& [dwords, ways] : {std::pair{0, 1}, {1, 1}, {2, 2}, {3, 1}, {4, 4}, {16, 16}, {32, 32}, {33, 1}}) {
    const sim::MemoryProfile memory = simulate("gfx900", strided(4 * dwords) + "ds_read_b32 v2, v1").lines[1].memory;
    EXPECT_EQ(memory.worst_conflict, ways) << dwords;
    EXPECT_EQ(memory.unit_cycles, 2 * ways) << dwords;
  }
  // 30 more cycles, rounded up to a turn.
  EXPECT_EQ(latency("gfx900", strided(64), "ds_read_b32 v2, v1"), 48 + 32);
  EXPECT_EQ(simulate("gfx900", "ds_add_u32 v1, v0").lines[0].memory.worst_conflict, 32U);
}

TEST(Lds, WideReadsConflictWithinTheirDocumentedGroups) {
  // Lanes 0 and `other` read the same banks at different addresses.
  const auto conflicts = [](const char* access, int other) {
    const std::string setup = "s_mov_b64 exec, " + std::to_string(1 + (1 << other)) + "\n" + strided(128);
    return simulate("gfx942", setup + access).lines.back().memory.worst_conflict == 2;
  };
  EXPECT_TRUE(conflicts("ds_read_b128 v[4:7], v1", 20));
  EXPECT_FALSE(conflicts("ds_read_b128 v[4:7], v1", 4));
  EXPECT_TRUE(conflicts("ds_write_b128 v1, v[4:7]", 4));
  EXPECT_TRUE(conflicts("ds_read_b64 v[4:5], v1", 15));
  EXPECT_FALSE(conflicts("ds_read_b64 v[4:5], v1", 16));
}

// As HipKittens measured them.
TEST(Lds, Gfx950ReadsFromSixtyFourBanksAndWritesToThirtyTwo) {
  const auto conflicts = [](const char* access, int other, int apart) {
    const std::string setup = "s_mov_b64 exec, " + std::to_string(1 + (1 << other)) + "\n" + strided(apart);
    return simulate("gfx950", setup + access).lines.back().memory.worst_conflict == 2;
  };
  EXPECT_TRUE(conflicts("ds_read_b128 v[4:7], v1", 12, 256));
  EXPECT_FALSE(conflicts("ds_read_b128 v[4:7], v1", 4, 256));
  EXPECT_TRUE(conflicts("ds_read_b64 v[4:5], v1", 16, 256));
  EXPECT_FALSE(conflicts("ds_read_b64 v[4:5], v1", 1, 128));
  EXPECT_TRUE(conflicts("ds_read_b96 v[4:6], v1", 1, 128));
  EXPECT_TRUE(conflicts("ds_write_b64 v1, v[4:5]", 1, 128));
}

TEST(VectorMemory, HitsRunAtPerftestsRates) {
  const auto per_load = [](const char* gpu, const std::string& addresses, const char* load) {
    const std::string body = addresses + repeated(8, load + std::string(", v1, s[4:7], 0 offen"));
    return (simulate(gpu, body, 8, 101).cycles - simulate(gpu, body, 8, 1).cycles) / (100.0 * 8 * 8);
  };
  const std::string shuffled = "v_mul_u32_u24 v1, 3, v0\n v_and_b32 v1, 15, v1\n";
  EXPECT_NEAR(per_load("gfx803", strided(4), "buffer_load_dword v4"), 4, 0.3);
  EXPECT_NEAR(per_load("gfx803", shuffled + "v_lshlrev_b32 v1, 2, v1\n", "buffer_load_dword v4"), 16, 0.3);
  EXPECT_NEAR(per_load("gfx803", strided(16), "buffer_load_dwordx4 v[4:7]"), 16, 0.3);
  EXPECT_NEAR(per_load("gfx803", strided(8), "buffer_load_dwordx2 v[4:5]"), 18, 0.3);
  EXPECT_NEAR(per_load("gfx900", strided(8), "buffer_load_dwordx2 v[4:5]"), 16, 0.3);
  EXPECT_NEAR(per_load("gfx900", shuffled + "v_mul_u32_u24 v1, 12, v1\n", "buffer_load_dwordx3 v[4:6]"), 32, 0.3);
}

TEST(Counters, WaitingInStepsBeatsOneWaitForEverything) {
  const std::string loads = strided(16) + "global_load_dwordx4 v[4:7], v1, s[0:1]\n" +
                            "global_load_dwordx4 v[12:15], v1, s[0:1] offset:1024\n";
  const std::string first = repeated(4, "v_add_f32 v2, v2, v4");
  const std::string second = repeated(4, "v_add_f32 v2, v2, v12");
  const sim::Profile stepped =
      simulate("gfx900", loads + "s_waitcnt vmcnt(1)\n" + first + "s_waitcnt vmcnt(0)\n" + second);
  EXPECT_LT(stepped.cycles, simulate("gfx900", loads + "s_waitcnt vmcnt(0)\n" + first + second).cycles);
  EXPECT_EQ(stepped.lines[3].culprits[static_cast<size_t>(Stall::vector_memory_wait)], 1U);
  EXPECT_TRUE(stepped.findings.empty());
}

TEST(Counters, VectorLoadsReturnInOrderButLdsOvertakesScalarLoads) {
  const std::string warm = "global_load_dword v2, v1, s[0:1]\n s_waitcnt vmcnt(0)\n";
  const std::string miss = "global_load_dword v3, v1, s[0:1] offset:2048\n";
  const std::string hit = "global_load_dword v2, v1, s[0:1]";
  EXPECT_GT(latency("gfx900", warm + miss, hit), 2 * latency("gfx900", warm, hit));
  EXPECT_EQ(gap("gfx900", "s_load_dword s2, s[0:1], 0\n ds_read_b32 v2, v1\n s_waitcnt lgkmcnt(1)\n s_nop 0", 1), 48);
}

TEST(Counters, AFullCounterHoldsTheNextInstruction) {
  const auto held = [](int loads) {
    return simulate("gfx900", repeated(loads, "s_load_dword s2, s[0:1], 0")).stalls[Stall::counter_full];
  };
  EXPECT_EQ(held(15), 0);
  EXPECT_GT(held(16), 0);
}

TEST(Counters, OnlyGfx6StoresCountAsExports) {
  const std::string text = "buffer_store_dword v0, off, s[4:7], 0\n s_waitcnt expcnt(0)\n s_nop 0";
  EXPECT_GT(simulate("gfx600", text).stalls[Stall::export_wait], 0);
  EXPECT_EQ(simulate("gfx700", text).stalls[Stall::export_wait], 0);
}

TEST(Counters, OnlyTheMissingWaitsOnThePathTakenAreFindings) {
  const auto findings = [](const char* branch) {
    return simulate("gfx900", "ds_read_b32 v2, v1\n" + std::string(branch) + " out\n v_mov_b32 v3, v2\n out:").findings;
  };
  EXPECT_TRUE(findings("s_cbranch_scc0").empty());
  ASSERT_EQ(findings("s_cbranch_scc1").size(), 1U);
  EXPECT_EQ(findings("s_cbranch_scc1")[0].kind, "missing-wait");
}

}  // namespace
}  // namespace gcnsim::test
