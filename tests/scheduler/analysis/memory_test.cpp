#include <gmock/gmock.h>

#include "tests/support/scheduling.hpp"

namespace gcnsim::test {
namespace {

constexpr std::string_view kTwoCopies = R"(
    s_load_dwordx4 s[4:7], s[0:1], 0
    v_lshlrev_b32 v1, 2, v0
    s_waitcnt lgkmcnt(0)
    global_load_dword v2, v1, s[4:5]
    s_waitcnt vmcnt(0)
    global_store_dword v1, v2, s[6:7]
    global_load_dword v3, v1, s[4:5] offset:2048
    s_waitcnt vmcnt(0)
    global_store_dword v1, v3, s[6:7] offset:2048)";

bool second_load_passes_store(bool is_restrict, bool no_alias) {
  const auto schedule = scheduled("gfx900", kernel_with("gfx900", kTwoCopies, is_restrict),
                                  {.request = launch_with(1), .no_alias = no_alias});
  return position_of(schedule, "global_load_dword v3") < position_of(schedule, "global_store");
}

TEST(MemoryOrder, AssumesAliasingThoughTheLaunchHasNone) { EXPECT_FALSE(second_load_passes_store(false, false)); }
TEST(MemoryOrder, TrustsRestrict) { EXPECT_TRUE(second_load_passes_store(true, false)); }
TEST(MemoryOrder, TrustsThePromise) { EXPECT_TRUE(second_load_passes_store(false, true)); }

TEST(MemoryOrder, APointerChosenLaneByLaneMayBeEither) {
  const auto schedule = scheduled("gfx900",
                                  kernel_with("gfx900", R"(
    s_load_dwordx4 s[4:7], s[0:1], 0
    v_mov_b32 v1, 0
    s_waitcnt lgkmcnt(0)
    v_mov_b32 v2, s6
    v_mov_b32 v3, s7
    v_cmp_gt_u32 vcc, 32, v0
    s_and_saveexec_b64 s[8:9], vcc
    v_mov_b32 v2, s4
    v_mov_b32 v3, s5
    s_mov_b64 exec, s[8:9]
    global_load_dword v4, v1, s[4:5]
    s_waitcnt vmcnt(0)
    global_store_dword v1, v4, s[6:7]
    global_load_dword v5, v[2:3], off
    s_waitcnt vmcnt(0)
    global_store_dword v1, v5, s[6:7] offset:4)",
                                              true),
                                  {.request = launch_with(1)});
  EXPECT_GT(position_of(schedule, "global_load_dword v5"), position_of(schedule, "global_store"));
}

TEST(MemoryOrder, KeepsAWaitThatOnlyAStoreNeeds) {
  const auto schedule = scheduled("gfx900", R"(
    global_store_dword v0, v0, s[0:1]
    s_waitcnt vmcnt(0)
    v_mov_b32 v2, 0
    ds_read_b32 v1, v0)");
  EXPECT_TRUE(schedule.kernels[0].changed);
  EXPECT_LT(position_of(schedule, "global_store"), position_of(schedule, "s_waitcnt vmcnt(0)"));
  EXPECT_LT(position_of(schedule, "s_waitcnt vmcnt(0)"), position_of(schedule, "ds_read"));
}

TEST(MemoryOrder, KeepsAStoreCompleteBeforeWhatMayBeItsFlag) {
  const auto schedule = scheduled("gfx900", R"(
    global_store_dword v0, v0, s[0:1]
    ds_read_b32 v1, v0
    global_load_dword v2, v0, s[2:3]
    s_waitcnt vmcnt(0) lgkmcnt(0)
    ds_write_b32 v0, v1
    v_mov_b32 v3, v2
    v_mov_b32 v4, 0)");
  EXPECT_LT(position_of(schedule, "s_waitcnt vmcnt"), position_of(schedule, "ds_write"));
}

TEST(MemoryOrder, DoesNotTakeScratchForRestrict) {
  const auto schedule = scheduled("gfx900", R"(
    scratch_store_dword off, v0, s0
    global_load_dword v1, v0, s[2:3]
    s_waitcnt vmcnt(0)
    v_mov_b32 v2, v1
    scratch_store_dword off, v0, s0 offset:4
    v_mov_b32 v3, 0)");
  EXPECT_TRUE(schedule.kernels[0].changed);
  EXPECT_LT(position_of(schedule, "s_waitcnt"), position_of(schedule, "scratch_store_dword off, v0, s0 offset"));
}

TEST(MemoryOrder, OnlyArithmeticCrossesABarrier) {
  const auto schedule = scheduled("gfx900", R"(
    ds_write_b32 v0, v0
    s_waitcnt lgkmcnt(0)
    s_barrier
    ds_read_b32 v1, v0 offset:4
    s_waitcnt lgkmcnt(0)
    v_mov_b32 v2, v1
    v_mov_b32 v3, 0)");
  EXPECT_TRUE(schedule.kernels[0].changed);
  EXPECT_LT(position_of(schedule, "ds_write"), position_of(schedule, "s_waitcnt"));
  EXPECT_LT(position_of(schedule, "s_waitcnt"), position_of(schedule, "s_barrier"));
  EXPECT_LT(position_of(schedule, "s_barrier"), position_of(schedule, "ds_read"));
}

TEST(MemoryOrder, WaitsInTheBlockThatNeedsTheData) {
  const auto schedule = scheduled("gfx900", R"(
    global_load_dword v1, v0, s[0:1]
    s_waitcnt vmcnt(0)
    s_cbranch_scc1 join
    v_rcp_f32 v2, v0
  join:
    v_add_u32 v3, v1, v2)");
  EXPECT_EQ(position_of(schedule, "s_waitcnt vmcnt(0)") + 1, position_of(schedule, "v_add_u32"));
}

}  // namespace
}  // namespace gcnsim::test
