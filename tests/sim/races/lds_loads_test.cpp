#include <gmock/gmock.h>

#include "sim/races/races.hpp"
#include "tests/isa/check/findings.hpp"

namespace gcnsim::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// In a snippet of one workgroup. `fill S` loads the wave's own 256 bytes of stage S. v1 addresses those bytes in
// stage 0 and v2 the other wave's; stage 1 lies 512 bytes on.
std::vector<std::string> staging_findings(const std::string& code, uint32_t waves = 1) {
  const isa::Program program = assemble("gfx942", R"(
      .macro fill stage
        s_add_u32 m0, s8, 512 * \stage
        global_load_lds_dword v1, s[4:5]
      .endm
      v_lshlrev_b32 v1, 2, v0
      v_readfirstlane_b32 s8, v1
      v_xor_b32 v2, 256, v1
      )" + code);
  const sim::LaunchRequest request{.block = sim::Dimensions{64 * waves, 1, 1}};
  isa::Memory memory;
  std::vector<std::string> found;
  for (const isa::Finding& finding : sim::find_races(sim::prepare_launch(program, request, memory), memory))
    found.push_back(std::string(to_string(finding.severity)) + " " + rule_of(finding) + ": " + finding.message);
  return found;
}

auto wrong_wait(const std::string& cure) {
  return ElementsAre(AllOf(HasSubstr("error lds-load-order"), HasSubstr(cure)));
}

TEST(LdsLoads, AStageLandsWhenItsWaveHasWaited) {
  EXPECT_THAT(staging_findings("fill 0\nfill 1\ns_waitcnt vmcnt(1)\nds_read_b32 v3, v1"), IsEmpty());
  EXPECT_THAT(staging_findings("fill 0\nfill 1\ns_waitcnt vmcnt(2)\nds_read_b32 v3, v1"),
              wrong_wait("vmcnt(1)` before it"));
  EXPECT_THAT(staging_findings("fill 0\nfill 1\ns_waitcnt vmcnt(1)\nds_read_b32 v3, v1 offset:512"),
              wrong_wait("vmcnt(0)"));
  EXPECT_THAT(staging_findings("fill 0\ns_waitcnt lgkmcnt(0)\nds_write_b32 v1, v0"), wrong_wait("vmcnt(0)"));
  EXPECT_THAT(staging_findings("fill 1\nds_read2_b32 v[4:5], v1 offset1:128"), wrong_wait("vmcnt(0)"));
}

TEST(LdsLoads, OnlyTheLoadedBytesAreHeld) {
  EXPECT_THAT(staging_findings("fill 0\nds_read_b32 v3, v1 offset:256"), IsEmpty());
  EXPECT_THAT(staging_findings("fill 0\nds_read_u8 v3, v1 offset:255"), wrong_wait("address 0xff "));
  EXPECT_THAT(staging_findings("s_mov_b32 exec_hi, 0\nfill 0\nds_read_b32 v3, v1 offset:128"), IsEmpty());
}

TEST(LdsLoads, OtherVectorMemoryCountsUnlessItCanOvertake) {
  const std::string read = "\ns_waitcnt vmcnt(1)\nds_read_b32 v3, v1";
  EXPECT_THAT(staging_findings("fill 0\nglobal_store_dword v1, v0, s[4:5]" + read), IsEmpty());
  EXPECT_THAT(staging_findings("fill 0\nflat_load_dword v3, v[6:7]" + read), wrong_wait("vmcnt(0)"));
}

TEST(LdsLoads, AFullCounterCompletesTheOldest) {
  EXPECT_THAT(staging_findings("fill 0\n.rept 63\nfill 1\n.endr\nds_read_b32 v3, v1"), IsEmpty());
  EXPECT_THAT(staging_findings("fill 0\n.rept 62\nfill 1\n.endr\nds_read_b32 v3, v1"), wrong_wait("vmcnt(62)"));
}

TEST(LdsLoads, TheLoadingWaveWaitsBeforeTheBarrier) {
  EXPECT_THAT(staging_findings("fill 0\nfill 1\ns_waitcnt vmcnt(1)\ns_barrier\nds_read_b32 v3, v2", 2), IsEmpty());
  EXPECT_THAT(staging_findings("fill 0\nfill 1\ns_barrier\ns_waitcnt vmcnt(0)\nds_read_b32 v3, v2", 2),
              wrong_wait("`s_waitcnt vmcnt(1)` before `s_barrier`"));
  EXPECT_THAT(staging_findings("fill 0\ns_barrier\ns_waitcnt vmcnt(0)\nds_read_b32 v3, v1", 2), IsEmpty());
  EXPECT_THAT(staging_findings("fill 0\ns_barrier\ns_waitcnt vmcnt(0)\ns_barrier\nds_read_b32 v3, v2", 2), IsEmpty());
  EXPECT_THAT(staging_findings("fill 0\ns_waitcnt vmcnt(0)\nds_read_b32 v3, v2", 2),
              ElementsAre(HasSubstr("error race")));
}

// Whichever of the two loads, and whichever runs first.
TEST(LdsLoads, TheVerdictDoesNotRestOnTheOrderOfWaves) {
  for (const std::string loader : {"0", "256"}) {
    const std::string code = "s_cmp_eq_u32 s8, " + loader + R"(
        s_cbranch_scc0 reader
        fill 0
        s_barrier
        s_waitcnt vmcnt(0)
        s_barrier
        s_endpgm
        reader: s_barrier
        ds_read_b32 v3, v2
        s_barrier)";
    EXPECT_THAT(staging_findings(code, 2), wrong_wait("vmcnt(0)` before `s_barrier`")) << loader;
  }
}

TEST(LdsLoads, AStageIsRefilledOnlyAfterItsReads) {
  const auto early = ElementsAre(AllOf(HasSubstr("lds-load-overwrite"), HasSubstr("lgkmcnt(1)")));
  const std::string reads = "ds_read_b32 v3, v2\nds_read_b32 v4, v2 offset:512\n";
  EXPECT_THAT(staging_findings(reads + "s_waitcnt lgkmcnt(1)\ns_barrier\nfill 0", 2), IsEmpty());
  EXPECT_THAT(staging_findings(reads + "s_barrier\ns_waitcnt lgkmcnt(0)\nfill 0", 2), early);
  EXPECT_THAT(staging_findings("ds_read_b32 v3, v1\nds_read_b32 v4, v2\nfill 0"), early);
  EXPECT_THAT(staging_findings(reads + "s_waitcnt lgkmcnt(0)\nfill 0", 2), ElementsAre(HasSubstr("error race")));
}

}  // namespace
}  // namespace gcnsim::test
