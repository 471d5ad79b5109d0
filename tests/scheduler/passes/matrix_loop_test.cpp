// What --all-passes does to loops round the matrix unit.

#include <gmock/gmock.h>

#include "isa/reader/reader.hpp"
#include "tests/support/scheduling.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kStart = R"(
  s_load_dwordx4 s[4:7], s[0:1], 0
  v_lshlrev_b32 v1, 3, v0
  s_mov_b32 s8, 15
  s_waitcnt lgkmcnt(0)
)";

// Both loads use v[2:3], so the second waits for the first MFMA.
constexpr std::string_view kTwoProducts = R"(
  global_load_dwordx2 v[2:3], v1, s[4:5]
  s_waitcnt vmcnt(0)
  v_mfma_f32_16x16x16_f16 v[4:7], v[2:3], v[2:3], 0
  global_load_dwordx2 v[2:3], v1, s[4:5] offset:2048
  s_waitcnt vmcnt(0)
  v_mfma_f32_16x16x16_f16 v[4:7], v[2:3], v[2:3], v[4:7]
  s_nop 6
  global_store_dwordx2 v1, v[4:5], s[6:7]
)";

constexpr std::string_view kLoopWithBarrier = R"(
again:
  global_load_dword v2, v1, s[4:5]
  s_add_u32 s4, s4, 512
  s_addc_u32 s5, s5, 0
  s_sub_u32 s8, s8, 1
  s_waitcnt vmcnt(0)
  v_add_u32 v3, v3, v2
  s_barrier
  s_cbranch_scc0 again
  global_store_dword v1, v3, s[6:7]
)";

std::string kernel_of(std::string_view body, bool is_restrict = false) {
  return kernel_with("gfx942", std::string(kStart) + std::string(body), is_restrict);
}

scheduler::Schedule with_all_passes(const std::string& text, uint32_t block = 64) {
  sim::LaunchRequest request = launch_with(1);
  request.block = {block, 1, 1};
  return scheduled("gfx942", text, {.request = request, .rename = true, .pipeline = true, .all_passes = true});
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.rfind(from), from.size(), to);
}

TEST(MatrixLoop, FactorsAreRenamedInWholeWaves) {
  const std::string text = kernel_of(kTwoProducts);
  const scheduler::Schedule whole = with_all_passes(text);
  EXPECT_LT(whole.kernels[0].after.cycles, whole.kernels[0].before.cycles * 0.8);
  EXPECT_THAT(whole.kernels[0].verdict.summary, HasSubstr("given that workgroups are whole waves"));
  EXPECT_THAT(with_all_passes(text, 40).kernels[0].verdict.summary, Not(HasSubstr("whole waves")));
}

TEST(MatrixLoop, TheProofSeesLanesThatAreOff) {
  const auto is_proved = [](const std::string& before, bool whole_waves) {
    const std::string renamed =
        replaced(replaced(std::string(kTwoProducts), "v[2:3], v[2:3]", "v[8:9], v[8:9]"), "x2 v[2:3]", "x2 v[8:9]");
    const isa::Program one = assemble("gfx942", kernel_of(before + std::string(kTwoProducts)));
    const isa::Program other = assemble("gfx942", kernel_of(before + renamed));
    return scheduler::prove_equivalent({one, one.kernels[0]}, {other, other.kernels[0]}, {.whole_waves = whole_waves})
        .passed();
  };
  const std::string narrowed = "s_and_saveexec_b64 s[10:11], vcc\n";
  EXPECT_TRUE(is_proved("", true));
  EXPECT_FALSE(is_proved("", false));
  EXPECT_FALSE(is_proved(narrowed, true));
  EXPECT_TRUE(is_proved(narrowed + "s_or_b64 exec, exec, s[10:11]\n", true));
  EXPECT_FALSE(is_proved(narrowed + "s_xor_b64 exec, exec, s[10:11]\n", true));
}

TEST(MatrixLoop, ALoadPassesABarrierIfNoStoreComesBefore) {
  const scheduler::Schedule schedule = with_all_passes(kernel_of(kLoopWithBarrier));
  EXPECT_THAT(notes_of(schedule), HasSubstr("is pipelined"));
  EXPECT_THAT(schedule.kernels[0].verdict.summary, HasSubstr("waves meet at the same barriers"));
}

TEST(MatrixLoop, ALoadPassesABarrierIfEveryStoreIsRestrict) {
  const std::string plain = kernel_of("global_store_dword v1, v0, s[6:7]\n" + std::string(kLoopWithBarrier));
  EXPECT_THAT(notes_of(with_all_passes(plain)), HasSubstr("--no-alias would lift that"));
  const std::string by_hand = replaced(plain, ".is_restrict: false", ".actual_access: write_only");
  EXPECT_THAT(notes_of(with_all_passes(by_hand)), HasSubstr("is not pipelined"));
  const std::string by_llvm =
      replaced(by_hand, "    .vgpr_count", "    .uses_dynamic_stack: false\n    .vgpr_spill_count: 0\n    .vgpr_count");
  EXPECT_THAT(notes_of(with_all_passes(by_llvm)), HasSubstr("is pipelined"));
  // The flag may say that somebody else has filled the buffer.
  const std::string polling =
      replaced(by_llvm, "again:", "global_load_dword v4, v1, s[4:5] sc1\n s_waitcnt vmcnt(0)\nagain:");
  EXPECT_THAT(notes_of(with_all_passes(polling)), HasSubstr("is not pipelined"));
}

TEST(MatrixLoop, APriorityIsNoWallUnlessPinned) {
  const std::string text = replaced(kernel_of(kLoopWithBarrier, true), "s_barrier", "s_setprio 1");
  EXPECT_THAT(notes_of(scheduled("gfx942", text, {.request = launch_with(1)})),
              HasSubstr("placing s_setprio afresh, and pipelining 1 loop"));
  EXPECT_THAT(notes_of(with_all_passes(text)), HasSubstr("is pipelined"));
  EXPECT_THAT(notes_of(with_all_passes(replaced(text, "s_setprio 1", "s_setprio 1 ; gcnsim: pin"))),
              HasSubstr("may not move"));
}

TEST(MatrixLoop, TheHeaderOfPreloadedArgumentsFreezesNothing) {
  const auto notes = [](const std::string& header) {
    const std::string text = kernel_with(
        "gfx942", header + "\n s_branch start\n.p2align 8\nstart:\n" + std::string(kStart) + std::string(kTwoProducts),
        false);
    return notes_of(with_all_passes(
        replaced(text, ".end_amdhsa_kernel",
                 ".amdhsa_user_sgpr_count 4\n.amdhsa_user_sgpr_kernarg_preload_length 2\n.end_amdhsa_kernel")));
  };
  EXPECT_THAT(notes("s_load_dwordx2 s[2:3], s[0:1], 0\n s_waitcnt lgkmcnt(0)"), Not(HasSubstr("Nothing moves")));
  EXPECT_THAT(notes("s_load_dwordx2 s[2:3], s[0:1], 0"), HasSubstr("Nothing moves"));
}

}  // namespace
}  // namespace gcnsim::test
