#include <gmock/gmock.h>

#include "isa/check/pending.hpp"
#include "tests/isa/check/findings.hpp"

namespace gcnsim::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// `issue`, a wait, and then `use`, which must be found if and only if the wait is the weak one.
void expect_needs(const char* target, const std::string& issue, const std::string& use, const std::string& enough,
                  const std::string& too_weak) {
  SCOPED_TRACE(issue);
  EXPECT_THAT(findings_in(target, issue + "\ns_waitcnt " + enough + "\n" + use), IsEmpty());
  EXPECT_THAT(findings_in(target, issue + "\ns_waitcnt " + too_weak + "\n" + use),
              ElementsAre(testing::EndsWith("error missing-wait after 1")));
}

constexpr const char* kUseV2 = "v_mov_b32 v9, v2";

TEST(Waits, VectorMemoryIsInOrderWithItsStores) {
  expect_needs(
      "gfx900:xnack-",
      "global_load_dword v2, v[0:1], off\nglobal_store_dword v[0:1], v3, off\nglobal_load_dword v4, v[0:1], off",
      kUseV2, "vmcnt(2)", "vmcnt(3)");
}

TEST(Waits, LdsIsInOrderWhateverElseIsPending) {
  expect_needs("gfx900", "ds_read_b32 v2, v0\ns_load_dword s2, s[0:1], 0\nds_write_b32 v0, v1", kUseV2, "lgkmcnt(1)",
               "lgkmcnt(2)");
}

TEST(Waits, ScalarLoadsOvertakeEachOther) {
  expect_needs("gfx900", "s_load_dword s2, s[0:1], 0\ns_load_dword s3, s[0:1], 4", "s_mov_b32 s4, s2", "lgkmcnt(0)",
               "lgkmcnt(1)");
  expect_needs("gfx900", "s_memtime s[2:3]", "s_mov_b32 s4, s2", "lgkmcnt(0)", "vmcnt(0)");
}

TEST(Waits, FlatNeedsBothCountersOnGfx9) {
  expect_needs("gfx900", "flat_load_dword v2, v[0:1]", kUseV2, "vmcnt(0) lgkmcnt(0)", "vmcnt(0)");
  expect_needs("gfx900", "global_load_dword v2, v[0:1], off\nflat_load_dword v3, v[0:1]", kUseV2, "vmcnt(0)",
               "vmcnt(1)");
}

TEST(Waits, FlatIsGlobalOnGfx8) {
  expect_needs("gfx803", "flat_load_dword v2, v[0:1]\nflat_load_dword v3, v[0:1]", kUseV2, "vmcnt(1)", "lgkmcnt(0)");
}

std::string kernel_with(const std::string& code, const std::string& directives) {
  return "k: " + code + "\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n" + directives + "\n.end_amdhsa_kernel\n";
}

TEST(Waits, FlatThroughAnApertureIsNotGlobalOnGfx8) {
  const std::string code = R"(s_load_dword s2, s[0:1], 0x40
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v1, s2
      flat_load_dword v2, v[0:1]
      s_waitcnt vmcnt(0)
      v_mov_b32 v3, v2)";
  const std::string counts = ".amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 8\n";
  EXPECT_THAT(findings_in("gfx803", kernel_with(code, counts + ".amdhsa_user_sgpr_queue_ptr 1")),
              ElementsAre("6: error missing-wait after 4"));
  EXPECT_THAT(findings_in("gfx803", kernel_with(code, counts + ".amdhsa_user_sgpr_kernarg_segment_ptr 1")), IsEmpty());
}

TEST(Waits, Gfx6StoresHoldTheirData) {
  const std::string store = "buffer_store_dword v2, off, s[4:7], 0";
  expect_needs("gfx600", store, "v_mov_b32 v2, 0", "expcnt(0)", "lgkmcnt(0)");
  expect_needs("gfx600", store + "\nbuffer_load_dword v3, off, s[4:7], 0", "v_mov_b32 v2, 0", "vmcnt(1)", "vmcnt(2)");
  EXPECT_THAT(findings_in("gfx700", store + "\nv_mov_b32 v2, 0"), IsEmpty());
}

TEST(Waits, ExportsHoldTheirDataAndExec) {
  const std::string position = "exp pos0 v0, v1, v2, v3\n";
  expect_needs("gfx900", position + "exp pos1 v4, v4, v4, v4", "v_mov_b32 v2, 0", "expcnt(1)", "expcnt(2)");
  expect_needs("gfx900", position + "exp param0 v4, v4, v4, v4", "v_mov_b32 v2, 0", "expcnt(0)", "expcnt(1)");
  expect_needs("gfx900", position, "s_mov_b64 exec, -1", "expcnt(0)", "vmcnt(0)");
}

TEST(Waits, ALoadMayOverwriteOneOfItsOwnQueue) {
  EXPECT_THAT(findings_in("gfx900", "global_load_dword v2, v[0:1], off\nglobal_load_dword v2, v[0:1], off"), IsEmpty());
  EXPECT_THAT(findings_in("gfx900", "ds_read_b32 v2, v0\nds_read_b32 v2, v1"),
              ElementsAre("2: warning missing-wait after 1"));
  EXPECT_THAT(findings_in("gfx900", "ds_read_b32 v2, v0\nglobal_load_dword v2, v[0:1], off"),
              ElementsAre("2: error missing-wait after 1"));
}

TEST(Waits, AHalfLoadMergesWhenItReturns) {
  const std::string high_half = "\nglobal_load_short_d16_hi v0, v1, s[4:5]";
  EXPECT_THAT(findings_in("gfx900:xnack-", "global_load_ushort v0, v[2:3], off" + high_half), IsEmpty());
  EXPECT_THAT(findings_in("gfx900", "ds_read_u16 v0, v2" + high_half), ElementsAre("2: error missing-wait after 1"));
}

TEST(Waits, OnePathWithoutTheWaitIsEnough) {
  EXPECT_THAT(findings_in("gfx900", R"(ds_read_b32 v2, v0
      s_cbranch_scc1 skip
      s_waitcnt lgkmcnt(0)
      skip: v_mov_b32 v3, v2)"),
              ElementsAre("4: error missing-wait after 1"));
}

TEST(Waits, ASkippedLoadDoesNotCountAsYounger) {
  EXPECT_THAT(findings_in("gfx900", R"(ds_read_b32 v2, v0
      s_cbranch_scc1 skip
      ds_read_b32 v3, v0
      skip: s_waitcnt lgkmcnt(1)
      v_mov_b32 v4, v2)"),
              ElementsAre("5: error missing-wait after 1"));
}

TEST(Waits, ALoadIsCarriedRoundALoop) {
  EXPECT_THAT(findings_in("gfx900", "loop: v_mov_b32 v3, v2\nds_read_b32 v2, v0\ns_cbranch_scc1 loop"),
              testing::Contains("1: error missing-wait after 2"));
}

TEST(Waits, ACalleeIsFollowed) {
  const std::string caller = R"(ds_read_b32 v2, v0
      s_call_b64 s[30:31], f
      v_mov_b32 v3, v2
      s_endpgm
      f: )";
  EXPECT_THAT(findings_in("gfx900", caller + "s_waitcnt lgkmcnt(0)\ns_setpc_b64 s[30:31]"), IsEmpty());
  EXPECT_THAT(findings_in("gfx900", caller + "s_setpc_b64 s[30:31]"), ElementsAre("3: error missing-wait after 1"));
}

TEST(Waits, AnUnknownCalleeDrainsTheCounters) {
  EXPECT_THAT(findings_in("gfx900", "ds_read_b32 v2, v0\ns_swappc_b64 s[30:31], s[4:5]\nv_mov_b32 v3, v2"), IsEmpty());
}

TEST(Waits, ABarrierDoesNotWaitForLdsWrites) {
  EXPECT_THAT(findings_in("gfx900", "ds_write_b32 v0, v1\ns_barrier"), ElementsAre("2: warning missing-wait after 1"));
}

TEST(Waits, DerivedWaitsDoNotTrustAFullCounter) {
  const isa::Program program = assemble("gfx900", "ds_read_b32 v2, v0\nds_write_b32 v0, v1\nv_mov_b32 v3, v2");
  isa::PendingOperations pending(program.target.generation, isa::PendingOperations::Purpose::derive);
  pending.step(program.code[0], 0, isa::FlatReach::any);
  for (int i = 0; i < 20; ++i) pending.step(program.code[1], 1, isa::FlatReach::any);
  EXPECT_EQ(pending.required(program.code[2]), (isa::Counts{63, 14, 7}));
  EXPECT_EQ(pending.required_for(1), (isa::Counts{63, 0, 7}));
}

TEST(PathChecker, SeesOnlyThePathTaken) {
  const isa::Program program =
      assemble("gfx900", "ds_read_b32 v2, v0\ns_cbranch_scc1 skip\ns_waitcnt lgkmcnt(0)\nskip: v_mov_b32 v3, v2");
  const auto follow = [&](std::initializer_list<uint32_t> path) {
    std::vector<isa::Finding> findings;
    isa::PathChecker checker(program, program.kernels.front());
    for (const uint32_t index : path) checker.step(index, findings);
    return summaries(program, findings);
  };
  EXPECT_THAT(follow({0, 1, 2, 3}), IsEmpty());
  EXPECT_THAT(follow({0, 1, 3, 0, 1, 3}), ElementsAre("4: error missing-wait after 1"));
}

TEST(RegisterLimits, EachFileIsHeldToTheDescriptor) {
  const std::string counts = ".amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 8";
  EXPECT_THAT(findings_in("gfx900", kernel_with("v_mov_b32 v3, s7", counts)), IsEmpty());
  EXPECT_THAT(findings_in("gfx900", kernel_with("v_mov_b32 v4, s7\nv_mov_b32 v5, s14", counts)),
              ElementsAre("1: error register-limit", "2: error register-limit"));
}

std::vector<std::string> notes_in(std::string_view text) { return findings_in("gfx900", text, {}); }

TEST(Notes, AWaitThatCompletesNothing) {
  EXPECT_THAT(notes_in("ds_read_b32 v2, v0\ns_waitcnt vmcnt(0)"), ElementsAre("2: note needless-wait"));
}

TEST(Notes, AWaitThatCouldBeSplit) {
  const std::string loads = "ds_read_b32 v2, v0\nds_read_b32 v3, v1\ns_waitcnt lgkmcnt(0)\n";
  EXPECT_THAT(notes_in(loads + "v_mov_b32 v4, v2"), ElementsAre("3: note strong-wait after 4"));
  EXPECT_THAT(notes_in(loads + "v_mov_b32 v4, v3"), IsEmpty());
}

TEST(Notes, APossibleFenceIsLeftAlone) {
  EXPECT_THAT(notes_in("ds_read_b32 v2, v0\nds_write_b32 v0, v1\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v4, v2"), IsEmpty());
}

TEST(Notes, NopsBeyondWhatTheRulesAsk) {
  const auto with = [](const std::string& nop) {
    return notes_in("v_mov_b32 v1, 0\n" + nop + "\nv_mov_b32 v2, v1 row_shr:1");
  };
  EXPECT_THAT(with("s_nop 1"), IsEmpty());
  EXPECT_THAT(with("s_nop 0\ns_nop 0"), IsEmpty());
  EXPECT_THAT(with("s_nop 2"), ElementsAre("2: note needless-nop"));
  EXPECT_THAT(notes_in("v_mov_b32 v1, 0\ns_nop 0\nv_mov_b32 v2, v1"), ElementsAre("2: note needless-nop"));
}

}  // namespace
}  // namespace gcnsim::test
