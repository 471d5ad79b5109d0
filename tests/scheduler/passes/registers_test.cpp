#include <gmock/gmock.h>

#include "tests/support/scheduling.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

// out[lane] = in[lane] + in[lane + 512], with every other VGPR live throughout and v1 used for both loads.
std::string sum_through_one_register(std::string_view target, std::string_view around_the_loads_begin = "",
                                     std::string_view around_the_loads_end = "") {
  std::string fill;
  std::string use;
  for (int reg = 3; reg < 16; ++reg) {
    fill += "v_mov_b32 v" + std::to_string(reg) + ", 0\n";
    use += "v_add_u32 v2, v2, v" + std::to_string(reg) + "\n";
  }
  return kernel_with(target,
                     fill + R"(
    s_load_dwordx4 s[4:7], s[0:1], 0
    v_mov_b32 v1, 7
    v_mov_b32 v2, 0
    s_waitcnt lgkmcnt(0)
  loads:
  )" + std::string(around_the_loads_begin) +
                         R"(
    v_lshlrev_b32 v1, 2, v0
    global_load_dword v1, v1, s[4:5]
    s_waitcnt vmcnt(0)
    v_mov_b32 v2, v1
    v_lshlrev_b32 v1, 2, v0
    global_load_dword v1, v1, s[4:5] offset:2048
    s_waitcnt vmcnt(0)
  )" + std::string(around_the_loads_end) +
                         R"(
    v_add_u32 v2, v2, v1
  sums:
  )" + use + R"(
    v_lshlrev_b32 v0, 2, v0
    global_store_dword v0, v2, s[6:7])",
                     false);
}

TEST(Rename, IsNotDoneUnasked) {
  const auto schedule = scheduled("gfx900", sum_through_one_register("gfx900"), {.request = launch_with(0)});
  EXPECT_EQ(schedule.kernels[0].after.registers.vgprs, 16);
  EXPECT_THAT(statements(schedule), testing::Contains("global_load_dword v1, v1, s[4:5]"));
}

TEST(Rename, OverlapsLoadsAndDeclaresTheRegisters) {
  for (const std::string_view target : {"gfx900", "gfx90a"}) {
    const auto schedule =
        scheduled(target, sum_through_one_register(target), {.request = launch_with(0), .rename = true});
    const scheduler::KernelSchedule& kernel = schedule.kernels[0];
    EXPECT_LT(kernel.after.stalls[sim::Stall::vector_memory_wait],
              kernel.before.stalls[sim::Stall::vector_memory_wait] * 3 / 4);
    EXPECT_GT(kernel.after.registers.vgprs, 16);
    EXPECT_EQ(kernel.after.occupancy.waves_per_simd, kernel.before.occupancy.waves_per_simd);
    EXPECT_THAT(schedule.text, HasSubstr(".vgpr_count: " + std::to_string(kernel.after.registers.vgprs)));
    EXPECT_EQ(output_of(schedule.program, 0)[5], 5 + 517);
  }
}

TEST(Rename, KeepsWhatInactiveLanesHold) {
  const std::string text = sum_through_one_register(
      "gfx900", "v_cmp_gt_u32 vcc, 32, v0\ns_and_saveexec_b64 s[8:9], vcc", "s_mov_b64 exec, s[8:9]");
  const auto schedule = scheduled("gfx900", text, {.request = launch_with(0), .rename = true});
  EXPECT_GT(schedule.kernels[0].after.registers.vgprs, 16);
  EXPECT_EQ(output_of(schedule.program, 0)[5], 5 + 517);
  EXPECT_EQ(output_of(schedule.program, 0)[40], 7);
}

// for (i = lane; i < n; i += 64) out[i] = 3 * in[i]; then out[4032 + lane] = the last in[i], or 0.
constexpr std::string_view kDivergentLoop = R"(
    s_load_dwordx4 s[4:7], s[0:1], 0
    s_load_dword s2, s[0:1], 16
    v_lshlrev_b32 v4, 2, v0
    v_mov_b32 v2, 0
    s_waitcnt lgkmcnt(0)
    v_cmp_gt_u32 vcc, s2, v0
    s_and_saveexec_b64 s[8:9], vcc
    s_cbranch_execz done
  loop:
    v_lshlrev_b32 v1, 2, v0
    global_load_dword v2, v1, s[4:5]
    s_waitcnt vmcnt(0)
    v_mul_u32_u24 v3, 3, v2
    global_store_dword v1, v3, s[6:7]
    v_add_u32 v0, 64, v0
    v_cmp_gt_u32 vcc, s2, v0
    s_and_b64 exec, exec, vcc
    s_cbranch_execnz loop
  done:
    s_mov_b64 exec, s[8:9]
    v_add_u32 v4, 16128, v4
    global_store_dword v4, v2, s[6:7])";

TEST(Pipeline, IsRightForEveryTripCountUnderDivergence) {
  const auto schedule = scheduled("gfx900", kernel_with("gfx900", kDivergentLoop, true),
                                  {.request = launch_with(2048), .pipeline = true});
  EXPECT_THAT(schedule.kernels[0].verdict.summary, HasSubstr("all trip counts"));
  EXPECT_LT(schedule.kernels[0].after.cycles, schedule.kernels[0].before.cycles * 2 / 3);
  for (uint32_t n = 0; n < 64 * 11; n += 29) {
    std::vector<uint32_t> expected(kBufferElements);
    for (uint32_t i = 0; i < n; ++i) {
      expected[i] = 3 * i;
      expected[4032 + i % 64] = i;
    }
    ASSERT_EQ(output_of(schedule.program, n), expected) << n;
  }
}

TEST(Pipeline, NeverReadsPastTheEnd) {
  const auto schedule = scheduled("gfx900", kernel_with("gfx900", kDivergentLoop, true),
                                  {.request = launch_with(2048), .pipeline = true});
  EXPECT_EQ(output_of(schedule.program, kBufferElements)[4000], 12000);  // a load beyond `in` would fault
}

TEST(Pipeline, NamesTheLoadAndStoreThatMayAlias) {
  const auto schedule = scheduled("gfx900", kernel_with("gfx900", kDivergentLoop, false),
                                  {.request = launch_with(2048), .pipeline = true});
  EXPECT_THAT(schedule.text, testing::Not(HasSubstr(".Lpipe")));
  EXPECT_THAT(notes_of(schedule),
              testing::ContainsRegex("not pipelined: `global_load_dword v2.*`global_store_dword v1"));
}

TEST(Pipeline, NamesALoopCarriedDependence) {
  const auto schedule = scheduled("gfx900", R"(
    s_mov_b32 s2, 8
  chase:
    global_load_dword v1, v0, s[0:1]
    s_waitcnt vmcnt(0)
    v_lshlrev_b32 v0, 2, v1
    s_sub_u32 s2, s2, 1
    s_cmp_lg_u32 s2, 0
    s_cbranch_scc1 chase)",
                                  {.pipeline = true});
  EXPECT_THAT(notes_of(schedule), testing::ContainsRegex("`global_load_dword v1.*its own result.*`v_lshlrev_b32 v0"));
}

TEST(Pipeline, TakesASnippetWithScalarPointers) {
  const auto schedule = scheduled("gfx900", R"(
    s_mov_b32 s4, 32
    v_lshlrev_b32 v0, 4, v0
  loop:
    global_load_dwordx4 v[4:7], v0, s[0:1]
    s_waitcnt vmcnt(0)
    v_mac_f32 v4, v5, v6
    global_store_dwordx4 v0, v[4:7], s[2:3]
    s_add_u32 s0, s0, 1024
    s_addc_u32 s1, s1, 0
    s_add_u32 s2, s2, 1024
    s_addc_u32 s3, s3, 0
    s_sub_u32 s4, s4, 1
    s_cmp_lg_u32 s4, 0
    s_cbranch_scc1 loop)",
                                  {.pipeline = true, .no_alias = true});
  EXPECT_THAT(notes_of(schedule), HasSubstr("is pipelined"));
}

}  // namespace
}  // namespace gcnsim::test
