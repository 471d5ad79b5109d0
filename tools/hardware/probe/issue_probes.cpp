// Probes of when a wave may issue. The work starts on a 64-byte boundary, and a unit that holds a branch fills whole
// 32-byte fetch blocks, so that every unit meets the same fetch timing.

#include <fmt/format.h>

#include "tools/hardware/probe/suite.hpp"

namespace gcnsim::probe {
namespace {

using isa::Generation;

constexpr const char* kAdd = "v_add_f32 v4, v5, v6";
constexpr const char* kLongAdd = "v_add_f32_e64 v4, v5, v6";
constexpr const char* kMatrix = "v_mfma_f32_16x16x4f32 a[0:3], v5, v6, a[0:3]";

void add_fetch_probes(std::vector<Probe>& suite) {
  suite.insert(suite.end(),
               {{"cycles.full_rate", "v_add_f32", kAdd},
                {"issue.late_long_penalty", "four aligned 8-byte instructions", times(kLongAdd, 4)},
                {"issue.fetch_refill", "eight 8-byte instructions, of which two straddle",
                 fmt::format("v_nop; {}; v_nop; {}", times(kLongAdd, 8), times("v_nop", 14))},
                {"issue.taken_branch", "a taken branch to the start of a block", "s_branch 1f; .p2align 5; 1:"},
                {"issue.taken_branch_next_block", "a taken branch to the end of a block",
                 "s_branch 1f; " + times("s_nop 0", 6) + "; 1: v_nop"},
                {.name = "issue.untaken_branch_next_block",
                 .unit = "a block that ends in an untaken branch",
                 .body = times("v_nop", 7) + "; s_cbranch_execz .Ldone"},
                {"issue.salu_to_branch", "a block with s_cmp and a branch on it",
                 "s_cmp_eq_u32 s20, 1; s_cbranch_scc1 .Ldone; " + times("v_nop", 6)},
                {"issue.valu_to_branch", "a block with v_cmp and a branch on it",
                 "v_cmp_ne_u32 vcc, v1, v1; s_cbranch_vccnz .Ldone; " + times("v_nop", 6)}});
}

void add_cost_probes(Generation generation, std::vector<Probe>& suite) {
  const auto cost = [&](const char* figure, std::string_view instruction) {
    suite.push_back({std::string("cycles.") + figure, std::string(instruction.substr(0, instruction.find(' '))),
                     std::string(instruction)});
  };
  cost("transcendental", "v_rcp_f32 v4, v5");
  cost("multiply32", "v_mul_lo_u32 v4, v5, v6");
  cost("mad64", "v_mad_u64_u32 v[4:5], s[22:23], v6, v7, v[8:9]");
  cost("quad_sad", "v_qsad_pk_u16_u8 v[4:5], v[6:7], v8, v[10:11]");
  cost("fma32", "v_fma_f32 v4, v5, v6, v7");
  cost("divide_step32", "v_div_fixup_f32 v4, v5, v6, v7");
  cost("double_add", "v_add_f64 v[4:5], v[6:7], v[8:9]");
  cost("double_multiply", "v_fma_f64 v[4:5], v[6:7], v[8:9], v[10:11]");
  cost("double_transcendental", "v_rcp_f64 v[4:5], v[6:7]");
  cost("integer64", "v_lshlrev_b64 v[4:5], v1, v[6:7]");
  cost("save_exec", "s_or_saveexec_b64 s[22:23], exec");
  suite.push_back({"cycles.set_register", "s_setreg_b32 and its two wait states",
                   "s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s20; s_nop 1"});
  if (features_of(generation).packed_math) cost("swap", "v_swap_b32 v4, v5");
  if (features_of(generation).matrix_unit) {
    cost("matrix_pass", kMatrix);
    suite.back().search.step = 1;
    suite.push_back({"rule.valu_behind_matrix", "an MFMA and three v_add_f32", kMatrix + ("; " + times(kAdd, 3))});
  }
  if (features_of(generation).packed_f32) {
    const std::string packed = "v_pk_add_f32 v[8:9], v[10:11], v[12:13]";
    cost("packed_f32", packed);
    // With the first source's op_sel_hi set, LLVM would keep two of these apart.
    revise(suite.back()).body += " op_sel_hi:[0,1]";
    suite.push_back({"issue.matrix_to_packed", "an MFMA and v_pk_add_f32", kMatrix + ("; " + packed)});
  }
  if (features_of(generation).double_rate_mfma) {
    cost("wide_conversion", "v_cvt_scalef32_pk32_f16_fp6 v[4:19], v[16:21], v1");
    suite.push_back({"issue.wide_matrix_reads", "a double-rate MFMA and three v_add_f32",
                     "v_mfma_f32_16x16x32_f16 a[0:3], v[8:11], v[12:15], a[0:3]; " + times(kAdd, 3)});
  }
}

void add_rule_probes(std::vector<Probe>& suite) {
  const std::string wave_number = "v_lshrrev_b32 v4, 8, v0; s_nop 0; v_readfirstlane_b32 s22, v4; s_nop 4";
  suite.insert(
      suite.end(),
      {{"rule.dependent_valu", "v_add_f32 on the last one's result", "v_add_f32 v4, v4, v5"},
       {"rule.dependent_salu", "s_add_u32 on the last one's result", "s_add_u32 s20, s20, 1"},
       {"rule.salu_into_valu", "s_add_u32, and v_mov_b32 of its result", "s_add_u32 s20, s20, 1; v_mov_b32 v4, s20"},
       {"rule.satisfied_wait", "s_waitcnt with nothing in flight", "s_waitcnt 0"},
       {"rule.nop", "s_nop 3", "s_nop 3"},
       {"rule.dpp", "v_add_f32 with DPP", "v_add_f32_dpp v4, v5, v6 row_shr:1 bound_ctrl:0; s_nop 1; v_nop"},
       {"rule.sdwa", "v_add_f32 with SDWA", "v_add_f32_sdwa v4, v5, v6 src0_sel:WORD_1"},
       {"rule.transcendental_holds_salu", "v_rcp_f32 and s_mov_b32", "v_rcp_f32 v4, v5; s_mov_b32 s22, 0"},
       {"issue.sgpr_write_to_salu", "v_cmp and an unrelated s_mov_b32", "v_cmp_eq_u32 vcc, v1, v1; s_mov_b32 s22, 0"},
       {.name = "issue.barrier_release", .unit = "s_barrier in four waves", .body = "s_barrier", .waves = 4},
       {.name = "issue.valu_per_turn",
        .unit = "v_add_f32 in two waves of each SIMD",
        .body = kAdd,
        .count = 256,
        .waves = 8,
        .search = {.choices = {1, 2}, .speeds_up = true}},
       {.name = "rule.long_valu_joins_none",
        .unit = "8-byte v_add_f32 in two waves of each SIMD",
        .body = kLongAdd,
        .count = 256,
        .waves = 8},
       {.name = "rule.shared_scalar_unit",
        .unit = "s_add_u32 in two waves of each SIMD",
        .body = "s_add_u32 s20, s20, 1",
        .count = 256,
        .waves = 8},
       // The younger waves have further to go, so the time shows which of each pair goes first.
       {.name = "rule.oldest_first",
        .unit = "two waves of each SIMD contend, and the younger then idles",
        .body = times("s_add_u32 s20, s20, 1", 32) + "; s_cmp_eq_u32 s22, 0; s_cbranch_scc1 1f; " +
                times("s_nop 7", 8) + "; 1: s_barrier",
        .setup = wave_number,
        .work = Probe::Work::looped,
        .waves = 8}});
  Probe with_priority = suite.back();
  with_priority.name = "rule.priority";
  with_priority.unit = "the same, when the younger has s_setprio 3";
  with_priority.setup += "; s_cmp_eq_u32 s22, 0; s_cbranch_scc1 1f; s_setprio 3; 1:";
  suite.push_back(with_priority);
}

// The shader clock cannot be compared across compute units, so events time these.
void add_dispatch_probes(Generation generation, std::vector<Probe>& suite) {
  using enum Probe::Work;
  constexpr auto kEvents = Probe::Timer::events;
  suite.insert(suite.end(), {{.name = "clock_mhz",
                              .unit = "a loop trip with 1,024 cycles of s_nop",
                              .body = times("s_nop 7", 32),
                              .count = 1024,
                              .work = looped,
                              .timer = kEvents,
                              .search = {.step = 1, .speeds_up = true}},
                             {.name = "dispatch.group_cycles",
                              .unit = "an empty workgroup of one wave",
                              .count = 16384,
                              .work = workgroups,
                              .timer = kEvents,
                              .lds_bytes = 0,
                              .search = {.step = 0.25}},
                             {.name = "dispatch.wave_cycles",
                              .unit = "an empty workgroup of 16 waves",
                              .count = 2048,
                              .work = workgroups,
                              .timer = kEvents,
                              .waves = 16,
                              .lds_bytes = 0,
                              .search = {.step = 0.25}},
                             {.name = "dispatch.latency",
                              .unit = "a workgroup that idles for 512 cycles, one to a compute unit",
                              .body = times("s_nop 7", 16),
                              .count = 8192,
                              .work = workgroups,
                              .timer = kEvents,
                              .lds_bytes = features_of(generation).group_lds_bytes}});
}

}  // namespace

void add_issue_probes(Generation generation, std::vector<Probe>& suite) {
  add_fetch_probes(suite);
  add_cost_probes(generation, suite);
  add_rule_probes(suite);
  add_dispatch_probes(generation, suite);
}

}  // namespace gcnsim::probe
