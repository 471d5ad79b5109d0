#include <gmock/gmock.h>

#include <algorithm>

#include "isa/check/check.hpp"
#include "tests/scheduler/verify/pair.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scheduling.hpp"

namespace gcnsim::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// Its load is worth moving up, so the scheduler rewrites whatever this is added to.
std::string with_room_to_gain(const std::string& code) {
  std::string text = code + "\n";
  for (int i = 0; i < 40; ++i) text += "v_mul_f32 v40, v40, v40\n";
  return text + "ds_read_b32 v41, v42\ns_waitcnt lgkmcnt(0)\nv_add_f32 v43, v41, v40\n";
}

int wait_states_between(const scheduler::Schedule& schedule, std::string_view first, std::string_view second) {
  const size_t end = position_of(schedule, second);
  int states = position_of(schedule, first) < end ? 0 : -1;
  for (size_t index = position_of(schedule, first) + 1; index < end; ++index) {
    const isa::Instruction& instruction = schedule.program.code[index];
    states += instruction.opcode->control == isa::Control::nop ? instruction.immediate + 1 : 1;
  }
  return states;
}

TEST(Unexplained, ANopKeepsItsDistancesAndIsReported) {
  const std::string text =
      with_room_to_gain("v_mov_b32 v1, 1\nv_mov_b32 v2, 2\ns_nop 3\nv_mov_b32 v3, 3\nv_mov_b32 v4, 4");
  const scheduler::Schedule kept = scheduled("gfx900", text);
  EXPECT_TRUE(kept.kernels.front().changed);
  EXPECT_GE(wait_states_between(kept, "v_mov_b32 v2", "v_mov_b32 v3"), 4);
  EXPECT_GE(wait_states_between(kept, "v_mov_b32 v1", "v_mov_b32 v4"), 6);
  EXPECT_THAT(notes_of(kept), HasSubstr("no known rule explains it: `s_nop 3` (line 3)"));

  const scheduler::Schedule trusting = scheduled("gfx900", text, {.trust_rules = true});
  EXPECT_THAT(statements(trusting), Not(Contains(StartsWith("s_nop"))));
  EXPECT_THAT(notes_of(trusting), Not(HasSubstr("no known rule")));
}

TEST(Unexplained, ANopThatIsLongerThanARuleAsksStaysWhole) {
  const std::string code = "v_mov_b32 v1, 1\ns_nop 5\nv_mov_b32_dpp v2, v1 row_shr:1";
  EXPECT_GE(wait_states_between(scheduled("gfx900", with_room_to_gain(code)), "v_mov_b32 v1", "v_mov_b32_dpp"), 6);
}

TEST(Unexplained, ANopThatARuleExplainsIsFilledWithWork) {
  const scheduler::Schedule schedule =
      scheduled("gfx900", with_room_to_gain("v_mov_b32 v1, 1\ns_nop 1\nv_mov_b32_dpp v2, v1 row_shr:1"));
  EXPECT_THAT(statements(schedule), Not(Contains(StartsWith("s_nop"))));
  EXPECT_THAT(schedule.kernels.front().unexplained, IsEmpty());
}

TEST(Unexplained, ANopsDistanceHoldsAcrossABranch) {
  const scheduler::Schedule schedule = scheduled("gfx900", with_room_to_gain(R"(v_mov_b32 v1, 1
      s_nop 1
      s_cbranch_scc1 next
      next: v_mov_b32 v2, 2
      v_mov_b32 v3, 3
      ds_read_b32 v4, v5)"));
  EXPECT_GE(wait_states_between(schedule, "v_mov_b32 v1", "ds_read_b32 v4"), 5);
}

TEST(Unexplained, PaddingIsExempt) {
  for (const char* padding : {".p2align 5", "s_nop 0 ; aligns the branch target below\ns_nop 0"}) {
    const std::string loop = "\nloop: s_sub_u32 s4, s4, 1\ns_cbranch_scc0 loop";
    const scheduler::Schedule schedule =
        scheduled("gfx900", with_room_to_gain(std::string("s_mov_b32 s4, 3\n") + padding + loop));
    EXPECT_THAT(schedule.kernels.front().unexplained, IsEmpty()) << padding;
  }
}

TEST(Unexplained, AFieldOfAWaitKeepsItsOrder) {
  const std::string text = with_room_to_gain(
      "global_load_dword v1, v0, s[0:1]\nv_mov_b32 v5, 0\ns_waitcnt vmcnt(0) expcnt(0)\nv_mov_b32 v6, 0\nv_mov_b32 v2, "
      "v1");
  const scheduler::Schedule kept = scheduled("gfx900", text);
  const size_t wait = position_of(kept, "s_waitcnt vmcnt(0) expcnt(0)");
  EXPECT_GT(wait, position_of(kept, "v_mov_b32 v5"));
  EXPECT_LT(wait, position_of(kept, "v_mov_b32 v6"));
  EXPECT_THAT(scheduled("gfx900", text, {.trust_rules = true}).text, Not(HasSubstr("expcnt")));
}

TEST(Unexplained, AWaitForAStoreStaysBeforeTheOverwriteOfItsData) {
  const scheduler::Schedule schedule =
      scheduled("gfx900", with_room_to_gain("global_store_dword v0, v1, s[0:1]\ns_waitcnt vmcnt(0)\nv_mov_b32 v1, 0"));
  EXPECT_LT(position_of(schedule, "s_waitcnt vmcnt(0)"), position_of(schedule, "v_mov_b32 v1"));
}

TEST(Unexplained, TheVerifierDemandsTheSame) {
  const std::string nop = "v_mov_b32 v1, 1\ns_nop 2\nv_mov_b32 v2, 2";
  EXPECT_EQ(refutation(nop, "v_mov_b32 v1, 1\ns_nop 0\ns_nop 3\nv_mov_b32 v2, 2"), "");
  for (const char* other : {"v_mov_b32 v1, 1\ns_nop 1\nv_mov_b32 v2, 2", "v_mov_b32 v1, 1\nv_mov_b32 v2, 2\ns_nop 2",
                            "v_mov_b32 v2, 2\ns_nop 2\nv_mov_b32 v1, 1"}) {
    EXPECT_THAT(refutation(nop, other), HasSubstr("no known rule explains `s_nop 2`")) << other;
    EXPECT_EQ(refutation(nop, other, {.trust_rules = true}), "") << other;
  }
  const std::string wait = "ds_write_b32 v0, v1\ns_waitcnt expcnt(1)\nv_mov_b32 v1, 2";
  EXPECT_EQ(refutation(wait, "ds_write_b32 v0, v1\ns_waitcnt expcnt(0) lgkmcnt(0)\nv_mov_b32 v1, 2"), "");
  for (const char* other : {"ds_write_b32 v0, v1\ns_waitcnt expcnt(2)\nv_mov_b32 v1, 2",
                            "s_waitcnt expcnt(1)\nds_write_b32 v0, v1\nv_mov_b32 v1, 2",
                            "ds_write_b32 v0, v1\nv_mov_b32 v1, 2\ns_waitcnt expcnt(1)"}) {
    EXPECT_THAT(refutation(wait, other), HasSubstr("no known rule explains `s_waitcnt expcnt(1)`")) << other;
    EXPECT_EQ(refutation(wait, other, {.trust_rules = true}), "") << other;
  }
}

TEST(Unexplained, CompareTakesTrustRulesToo) {
  const TemporaryFolder folder;
  const std::string a = folder.write("a.s", "v_mov_b32 v1, 1\ns_nop 2\nv_mov_b32 v2, 2\n");
  const std::string b = folder.write("b.s", "v_mov_b32 v1, 1\nv_mov_b32 v2, 2\n");
  EXPECT_THAT(gcnsim({"compare", a, b, "--json"}).out, HasSubstr(R"("proved":false)"));
  EXPECT_THAT(gcnsim({"compare", a, b, "--json", "--trust-rules"}).out, HasSubstr(R"("proved":true)"));
}

TEST(Repair, WarningsArePutRightWhateverItCosts) {
  for (const char* code :
       {"v_cvt_pk_fp8_f32 v0, v1, v2\nv_cvt_pk_fp8_f32 v0, v3, v4 op_sel:[0,0,1]",
        "v_add_co_u32 v2, vcc, s4, v2\nv_addc_co_u32 v3, vcc, 0, v3, vcc",
        "s_add_u32 m0, s8, 0x100\nbuffer_load_dword v1, s[4:7], 0 offen lds",
        "buffer_wbl2 sc1\nv_mov_b32 v1, 0\nglobal_store_dword v0, v1, s[2:3] sc1", "ds_write_b32 v0, v1\ns_barrier",
        "s_cmp_eq_u32 0, 0\ns_cbranch_scc1 end\nds_read_b32 v1, v0\nv_mov_b32 v2, v1\nend: s_endpgm"}) {
    const scheduler::Schedule schedule = scheduled("gfx942", code);
    EXPECT_THAT(isa::check_kernel(schedule.program, schedule.program.kernels.front(), {.notes = false}), IsEmpty())
        << schedule.text;
    EXPECT_THAT(notes_of(schedule), HasSubstr("whatever that costs")) << code;
  }
}

TEST(Rules, AWriteBackStaysCompleteBeforeTheStore) {
  const scheduler::Schedule schedule = scheduled("gfx942", with_room_to_gain(R"(s_load_dword s6, s[0:1], 0x0
      buffer_wbl2 sc1
      s_waitcnt vmcnt(0) lgkmcnt(0)
      v_add_f32 v1, s6, v4
      global_store_dword v0, v1, s[2:3] sc1)"),
                                                 {.trust_rules = true});
  const size_t wait = position_of(schedule, "s_waitcnt vmcnt(0)");
  EXPECT_GT(wait, position_of(schedule, "buffer_wbl2"));
  EXPECT_LT(wait, position_of(schedule, "global_store"));
}

TEST(Rules, ALongClauseStaysBrokenUnlessXnackIsOff) {
  std::string code;
  for (int i = 0; i < 7; ++i)
    code += "global_load_dword v1" + std::to_string(i) + ", v" + std::to_string(i) + ", s[0:1]\n";
  code += "s_nop 0\nglobal_load_dword v0, v8, s[0:1]\ns_waitcnt vmcnt(0)\nv_accvgpr_write_b32 a0, v0";
  const scheduler::Schedule open = scheduled("gfx90a", code, {.trust_rules = true});
  const std::vector<std::string> lines = statements(open);
  EXPECT_FALSE(std::all_of(lines.begin() + position_of(open, "global_load_dword v10"),
                           lines.begin() + position_of(open, "global_load_dword v0"),
                           [](const std::string& line) { return line.starts_with("global_load"); }));
  EXPECT_THAT(statements(scheduled("gfx90a:xnack-", code, {.trust_rules = true})), Not(Contains("s_nop 0")));
}

TEST(Rules, NoLoadIsLeftInFlightAtABarrierWhereXnackMayReplay) {
  const std::string body = R"(s_load_dwordx4 s[4:7], s[0:1], 0
      v_lshlrev_b32 v0, 2, v0
      s_waitcnt lgkmcnt(0)
      global_load_dword v1, v0, s[4:5]
      s_waitcnt vmcnt(0)
      s_barrier
      global_load_dword v2, v0, s[4:5] offset:256
      s_waitcnt vmcnt(0)
      v_add_u32 v1, v1, v2
      global_store_dword v0, v1, s[6:7]
      s_endpgm)";
  for (const char* target : {"gfx906:xnack+", "gfx906"}) {
    const scheduler::Schedule schedule = scheduled(target, kernel_with(target, body, true), {.trust_rules = true});
    bool is_loading = false;
    for (const std::string& line : statements(schedule)) {
      is_loading = line.starts_with("global_load") || (is_loading && line.find("vmcnt(0)") == std::string::npos);
      EXPECT_FALSE(is_loading && line == "s_barrier") << schedule.text;
    }
  }
}

TEST(Report, NamesWritesOutsideTheLds) {
  const TemporaryFolder folder;
  const std::string path =
      folder.write("k.s", kernel_with("gfx900", "v_mov_b32 v1, 0x8000\nds_write_b32 v1, v0\ns_endpgm", false));
  EXPECT_THAT(gcnsim({"schedule", path, "--gpu", "gfx900"}).out, HasSubstr("[stray-access]"));
}

}  // namespace
}  // namespace gcnsim::test
