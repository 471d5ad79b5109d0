#include <gmock/gmock.h>
#include <oneapi/tbb/task_arena.h>

#include "isa/check/check.hpp"
#include "tests/support/scheduling.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST(Order, FillsTheShadowOfACarryOutWithVectorWork) {
  const auto schedule = scheduled("gfx803", R"(
    v_add_u32 v1, vcc, 1, v0
    s_mov_b32 s0, vcc_lo
    v_mov_b32 v2, 2
    v_mov_b32 v3, 3
    v_mov_b32 v4, 4
    v_mov_b32 v5, 5)");
  EXPECT_EQ(schedule.kernels[0].before.cycles - schedule.kernels[0].after.cycles, 16);
  EXPECT_EQ(schedule.kernels[0].after.stalls[sim::Stall::scalar_write_conflict], 0);
  ASSERT_THAT(schedule.kernels[0].moves, testing::SizeIs(1));
  EXPECT_THAT(schedule.kernels[0].moves[0].reason, HasSubstr("scalar-write-conflict"));
}

TEST(Order, SplitsAWaitIntoTheWeakestThatSuffice) {
  const auto schedule = scheduled("gfx942", R"(
    v_lshlrev_b32 v1, 2, v0
    buffer_load_dword v2, v1, s[4:7], 0 offen
    global_load_dword v3, v1, s[2:3]
    s_waitcnt vmcnt(0)
    ds_write_b32 v1, v2
    ds_write_b32 v1, v3 offset:256
    s_endpgm)");
  EXPECT_EQ(position_of(schedule, "s_waitcnt vmcnt(1)") + 1, position_of(schedule, "ds_write_b32 v1, v2"));
  EXPECT_EQ(position_of(schedule, "s_waitcnt vmcnt(0)") + 1, position_of(schedule, "ds_write_b32 v1, v3"));
}

TEST(Order, StartsIndependentLoadsTogether) {
  const auto schedule = scheduled("gfx900", R"(
    global_load_dword v1, v0, s[0:1]
    s_waitcnt vmcnt(0)
    v_add_u32 v3, v1, v1
    global_load_dword v2, v0, s[0:1] offset:1024
    s_waitcnt vmcnt(0)
    v_add_u32 v3, v2, v3)");
  EXPECT_LT(position_of(schedule, "global_load_dword v2"), position_of(schedule, "s_waitcnt"));
}

TEST(Order, MendsAHazardWithoutANop) {
  const auto schedule = scheduled("gfx900", R"(
    v_add_u32 v1, 5, v0
    v_mov_b32 v2, 0
    s_mov_b32 s0, 0
    v_add_u32 v1, 1, v1
    s_mov_b32 s1, 0
    v_mov_b32 v2, v1 row_shr:1
    s_endpgm)");
  EXPECT_THAT(statements(schedule), Not(Contains(StartsWith("s_nop"))));
  EXPECT_THAT(isa::check_kernel(schedule.program, schedule.program.kernels[0], {.notes = false}), IsEmpty());
}

TEST(Order, KeepsANopThatNothingCanReplace) {
  const auto schedule = scheduled("gfx900", R"(
    v_xor_b32 v5, v0, v0 row_shl:4 bound_ctrl:0
    s_nop 1
    v_xor_b32 v5, v0, v5 row_shl:8 bound_ctrl:0
    s_endpgm)");
  EXPECT_EQ(position_of(schedule, "s_nop 1"), 1);
  EXPECT_FALSE(schedule.kernels[0].changed);
  EXPECT_THAT(notes_of(schedule), HasSubstr("order is kept"));
}

TEST(Order, AddsAMissingWaitAndSaysSo) {
  const auto schedule = scheduled("gfx900", "global_load_dword v4, v0, s[2:3]\nv_add_u32 v5, 1, v4");
  EXPECT_THAT(statements(schedule), ElementsAre(StartsWith("global_load"), "s_waitcnt vmcnt(0)", StartsWith("v_add")));
  EXPECT_THAT(notes_of(schedule), HasSubstr("lacks a wait"));
}

TEST(Order, NeverWritesSccInsideACarryChain) {
  const auto schedule = scheduled("gfx900", R"(
    s_mov_b32 s0, -1
    v_mov_b32 v1, 0
    v_readfirstlane_b32 s1, v0
    s_add_u32 s0, s0, 1
    s_addc_u32 s1, s1, 0
    s_lshl_b32 s5, s4, 2
    s_lshl_b32 s6, s4, 2)");
  const sim::FinalRegisters registers = final_registers("gfx900", schedule.text);
  EXPECT_TRUE(schedule.kernels[0].changed);
  EXPECT_EQ(registers.scalars[1], 1);
  EXPECT_EQ(registers.scalars[isa::kScc], 0);
}

TEST(Order, SwapsWholeRangesOfVcc) {
  const auto schedule = scheduled("gfx900", R"(
    global_load_dword v1, v0, s[0:1]
    s_waitcnt vmcnt(0)
    v_add_co_u32 v2, vcc, v1, v0
    v_addc_co_u32 v3, vcc, 0, v0, vcc
    v_add_co_u32 v4, vcc, 1, v0
    v_addc_co_u32 v5, vcc, 0, v0, vcc
    v_cmp_eq_u32 vcc, v3, v5)");
  EXPECT_LT(position_of(schedule, "v_addc_co_u32 v5"), position_of(schedule, "s_waitcnt"));
}

TEST(Order, AlignsAHotLoop) {
  // The loop starts in the last dword of a fetch block, so each trip waits for the next block.
  const auto schedule = scheduled("gfx900", R"(
    s_mov_b32 s0, 0x1000
    s_mov_b32 s1, 0x1001
    s_mov_b32 s2, 0x1002
    s_mov_b32 s3, 100
    s_mov_b32 s4, 0x1004
    s_mov_b32 s5, 0x1005
    s_mov_b32 s6, 0x1006
    s_mov_b32 s7, 0
  loop:
    s_sub_u32 s3, s3, 1
    s_cmp_lg_u32 s3, 0
    s_cbranch_scc1 loop)");
  EXPECT_EQ(schedule.program.code[position_of(schedule, "s_sub_u32")].address % 32, 0);
  EXPECT_LE(schedule.kernels[0].after.cycles, schedule.kernels[0].before.cycles - 99 * 12 + 8);
}

TEST(Order, HoistsAnArgumentLoadAboveABranch) {
  const auto schedule = scheduled("gfx900",
                                  kernel_with("gfx900", R"(
    s_load_dword s2, s[0:1], 16
    s_waitcnt lgkmcnt(0)
    s_cmp_eq_u32 s2, 0
    s_cbranch_scc1 done
    s_load_dwordx2 s[4:5], s[0:1], 8
    v_lshlrev_b32 v1, 2, v0
    s_waitcnt lgkmcnt(0)
    global_store_dword v1, v0, s[4:5]
  done:)",
                                              false),
                                  {.request = launch_with(1)});
  EXPECT_LT(position_of(schedule, "s_load_dwordx2"), position_of(schedule, "s_cbranch"));
}

TEST(Order, GivesTheSameBytesAtAnyThreadCount) {
  std::string text;
  for (int reg = 1; reg < 40; ++reg) {
    text += "v_add_co_u32 v" + std::to_string(reg) + ", vcc, 1, v0\ns_add_u32 s" + std::to_string(reg) + ", s0, 1\n";
  }
  const auto schedule = scheduled("gfx900", text, {.rename = true});
  tbb::task_arena(1).execute([&] { EXPECT_EQ(schedule.text, scheduled("gfx900", text, {.rename = true}).text); });
  EXPECT_EQ(schedule.kernels[0].after.stalls[sim::Stall::scalar_write_conflict], 0);
  EXPECT_EQ(schedule.kernels[0].lower_bound, 78 * sim::kTurn);
}

}  // namespace
}  // namespace gcnsim::test
