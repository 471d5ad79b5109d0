// Expected values are CLRX's formulas, the gfx942 traces, and fsword73's loops on Vega 10.

#include "tests/sim/cu/gaps.hpp"

namespace gcnsim::test {
namespace {

constexpr std::string_view kLong = "v_mad_f32 v1, v1, v1, v1";

// A jump from the first block to dword `dword` of the second.
std::string jump_to_dword(int dword) { return "s_branch target\n" + filler(7 + dword) + "target:\n"; }

TEST(Fetch, ATakenBranchReachesItsTargetAtTwenty) {
  for (const char* gpu : {"gfx600", "gfx803", "gfx900", "gfx942"}) {
    EXPECT_EQ(gap(gpu, jump_to_dword(0) + filler(1)), 20);
    EXPECT_EQ(gap(gpu, "s_cbranch_scc0 next\n next:\n" + filler(1)), 20);
    EXPECT_EQ(gap(gpu, "s_cbranch_scc1 next\n next:\n" + filler(1)), 4);
  }
}

TEST(Fetch, ATargetLateInItsBlockWaitsForTheNext) {
  for (int dword = 0; dword < 8; ++dword) {
    const int unhindered = 20 + 4 * (8 - dword);
    EXPECT_EQ(gap("gfx803", jump_to_dword(dword) + filler(9 - dword)), unhindered + 4 * std::max(dword - 4, 0))
        << dword;
  }
  EXPECT_EQ(gap("gfx900", jump_to_dword(7) + std::string(kLong)), 36);
}

TEST(Fetch, AnUntakenBranchLateInItsBlockWaitsForTheNext) {
  for (int dword = 0; dword < 8; ++dword) {
    const std::string text = filler(dword) + "s_cbranch_scc1 out\n" + filler(8 - dword) + "out:";
    EXPECT_EQ(simulate("gfx900", text).stalls[sim::Stall::fetch], 4 * std::max(dword - 3, 0)) << dword;
  }
}

TEST(Fetch, AStraddlingInstructionInALongRunCostsATurnFromGfx9) {
  const auto steady = [](const char* gpu, int offset) {
    return gap(gpu, filler(offset) + repeated(49, kLong), offset + 8);
  };
  EXPECT_EQ(steady("gfx900", 0), 40 * 4);
  EXPECT_EQ(steady("gfx900", 1), 40 * 5);
  EXPECT_EQ(steady("gfx803", 1), 40 * 4);
}

TEST(Fetch, EarlyPartsPayForLongInstructionsPastTheThirdDword) {
  for (int dword = 1; dword < 8; ++dword) {
    const std::string text = filler(dword) + std::string(kLong);
    EXPECT_EQ(gap("gfx600", text, -2), dword < 3 ? 4 : 8) << dword;
    EXPECT_EQ(gap("gfx702", text, -2), dword < 3 ? 4 : 8) << dword;
    EXPECT_EQ(gap("gfx803", text, -2), 4) << dword;
  }
}

TEST(Fetch, TwelveBytePairsKeepPaceWhereSixteenBytePairsNeedAlignment) {
  const auto lost = [](const char* gpu, int offset, const char* scalar) {
    return simulate(gpu, filler(offset) + repeated(64, std::string(kLong) + "\n" + scalar)).stalls.total();
  };
  EXPECT_EQ(lost("gfx900", 1, "s_mov_b32 s0, 1"), 0);
  EXPECT_EQ(lost("gfx900", 0, "s_mov_b32 s0, 0x1234"), 0);
  EXPECT_NEAR(lost("gfx900", 1, "s_mov_b32 s0, 0x1234"), 32 * 4, 4);
  // Five of the eight places of an 8-byte instruction lie past the third dword.
  EXPECT_EQ(lost("gfx600", 0, "s_mov_b32 s0, 1"), 40 * 4);
}

TEST(Fetch, VegaLoopsReachTheirMeasuredRates) {
  struct Loop {
    int length;
    int offset;
    double measured;
  };
  for (const Loop loop : {Loop{40, 2, 44}, {100, 2, 48}, {100, 7, 59}}) {
    const std::string text = "s_mov_b32 s0, 50\n" + filler(loop.offset) + "again:\n" + repeated(loop.length, kLong) +
                             "s_sub_u32 s0, s0, 1\n s_cmp_lg_u32 s0, 0\n s_cbranch_scc1 again";
    EXPECT_NEAR(50.0 * loop.length * 256 / simulate("vega64", text, 4).cycles, loop.measured, 1) << loop.length;
  }
}

}  // namespace
}  // namespace gcnsim::test
