#pragma once

// A small kernel for each pass, with the recipe that applies it. `in` is in s[4:5], `out` in s[6:7] and n in s8; v1 is
// four times the lane.

#include <ostream>
#include <string>
#include <vector>

#include "tests/support/scheduling.hpp"

namespace gcnsim::test {

constexpr std::string_view kPassTarget = "gfx942";

struct PassCase {
  std::string name;
  std::string body;
  scheduler::Recipe recipe;
  std::string sign;  // a pattern for the output's text that the input lacks
  bool is_restrict = true;

  std::string text() const {
    std::string kernel = kernel_with(kPassTarget, R"(
  s_load_dwordx4 s[4:7], s[0:1], 0
  s_load_dword s8, s[0:1], 16
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v3, 1
  s_waitcnt lgkmcnt(0)
)" + body,
                                     is_restrict);
    const std::string_view vgprs = "next_free_vgpr 16";
    return kernel.replace(kernel.find(vgprs), vgprs.size(), "next_free_vgpr 17");  // and so one AGPR
  }
};

inline std::ostream& operator<<(std::ostream& stream, const PassCase& own) { return stream << own.name; }

inline std::vector<PassCase> pass_cases() {
  using scheduler::Motion;
  const std::string advance = "v_add_u32 v1, 256, v1\n";
  const std::string repeat = "s_sub_u32 s8, s8, 1\ns_cmp_gt_i32 s8, 0\ns_cbranch_scc1 again\n";
  const std::string load = "global_load_dword v2, v1, s[4:5]\ns_waitcnt vmcnt(0)\n";
  const std::string result = "global_store_dword v1, v3, s[6:7]\n";
  const std::string mix = "v_mad_u32_u24 v3, v3, 3, v2\n";
  const std::string odd_lanes = "v_and_b32 v4, 1, v0\nv_cmp_eq_u32 vcc, 1, v4\ns_and_saveexec_b64 s[10:11], vcc\n";
  const std::string restore = "s_or_b64 exec, exec, s[10:11]\n";
  const auto pipelined = [](int sets, bool drops_skips = true) {
    return scheduler::Recipe{.usual = {.loop = {.sets = sets}, .drops_skips = drops_skips}};
  };
  return {
      {"Pipelining", "again:\n" + load + mix + advance + repeat + result, pipelined(3), "_drain2:"},
      {"PipeliningUnderDivergence",
       "s_mov_b64 s[12:13], exec\ns_lshl_b32 s8, s8, 7\nagain:\n" + load + mix + advance +
           "v_cmp_gt_u32 vcc, s8, v1\ns_and_b64 exec, exec, vcc\ns_cbranch_execnz again\ns_mov_b64 exec, s[12:13]\n" +
           result,
       pipelined(2), "_drain1:"},
      {"PipeliningWithIfAndElse",
       "again:\n" + load +
           "v_and_b32 v4, 4, v2\nv_cmp_eq_u32 vcc, 4, v4\ns_and_saveexec_b64 s[10:11], vcc\ns_xor_b64 s[10:11], exec, "
           "s[10:11]\n"
           "s_cbranch_execz other\nv_add_u32 v5, 7, v2\nother:\ns_andn2_saveexec_b64 s[10:11], "
           "s[10:11]\ns_cbranch_execz both\n"
           "v_xor_b32 v5, v3, v2\nboth:\n" +
           restore + "v_mad_u32_u24 v3, v3, 3, v5\n" + advance + repeat + result,
       pipelined(2, false), "_drain1:"},
      {"PipeliningWithABranch",
       "again:\n" + load + "v_cmp_eq_u32 vcc, 70, v2\ns_cbranch_vccnz next\n" + mix + "next:\n" + advance + repeat +
           result,
       pipelined(2), "_drain1:"},
      {"PipeliningAGuardedLoad",
       "again:\n" + odd_lanes + "s_cbranch_execz next\n" + load + mix + "next:\n" + restore + advance + repeat + result,
       pipelined(2), "_drain1:"},
      {"PipeliningThroughABarrier", "again:\n" + load + mix + "s_barrier\n" + advance + repeat + result, pipelined(2),
       "_drain1:", false},
      // The stores lie n elements beyond the loads, and for some n a later trip reads them.
      {"AnOverlapTest",
       "s_lshl_b32 s9, s8, 6\ns_add_u32 s10, s6, s9\ns_addc_u32 s11, s7, 0\nagain:\nglobal_load_dword v2, v1, s[6:7]\n"
       "s_waitcnt vmcnt(0)\nv_add3_u32 v2, v2, v0, 1\nglobal_store_dword v1, v2, s[10:11]\n" +
           advance + repeat,
       {.usual = {.loop = {.sets = 2, .tests_overlap = true}}},
       "_plain:",
       false},
      {"Unrolling",
       "again:\n" + load + mix + advance + repeat + result,
       {.usual = {.loop = {.copies = 3}}},
       "_done.*_done.*_loop"},
      {"Rotation",
       "v_mov_b32 v6, v1\nagain:\n" + load +
           "ds_write_b32 v6, v2\ns_waitcnt lgkmcnt(0)\ns_barrier\nds_read_b32 v4, v6\nds_read_b32 v5, v6 "
           "offset:4\ns_waitcnt lgkmcnt(0)\n"
           "v_mad_u32_u24 v3, v3, 3, v4\nv_mad_u32_u24 v3, v3, 5, v5\n" +
           advance + repeat + result,
       {.usual = {.loop = {.rotation = 2, .sets = 2}}},
       "_turn1:"},
      {"LdsStages",
       "s_mov_b32 s9, 0\nv_and_b32 v6, 0xfc, v1\nagain:\nv_add_u32 v4, s9, v6\ns_xor_b32 s9, s9, 0x100\nv_add_u32 v5, "
       "s9, v6\n" +
           load + "ds_write_b32 v5, v2\nds_read_b32 v7, v4\ns_waitcnt lgkmcnt(0)\nv_mad_u32_u24 v3, v3, 3, v7\n" +
           advance + repeat + result,
       {.effort = 1, .usual = {.uses_ranges = true}},
       "ds_read_b32.*ds_write_b32"},
      {"Hoisting",
       "s_bitcmp1_b32 s8, 0\ns_cbranch_scc1 even\nv_add_u32 v3, 5, v0\neven:\nv_add_u32 v4, 8, v1\nglobal_load_dword "
       "v2, v4, s[4:5]\n"
       "s_waitcnt vmcnt(0)\n" +
           mix + result,
       {.motion = Motion::slices},
       "global_load_dword.*s_cbranch"},
      {"Sinking",
       "v_mov_b32 v2, 0\n" + odd_lanes + "s_cbranch_execz one\n" + load + "v_add_u32 v2, 9, v2\none:\n" + restore +
           "v_cmp_gt_u32 vcc, s8, v0\ns_and_saveexec_b64 s[10:11], vcc\ns_cbranch_execz two\n"
           "global_load_dword v3, v1, s[4:5] offset:1024\ns_waitcnt vmcnt(0)\nv_add_u32 v3, 2, v3\ntwo:\n" +
           restore + mix + result,
       {.motion = Motion::spare_registers},
       "offset:1024.*v_add_u32 v2, 9"},
      {"RenamingVcc",
       "v_cmp_gt_u32 vcc, s8, v0\ns_nop 1\nv_cndmask_b32 v2, v0, v1, vcc\nv_cmp_lt_u32 vcc, 9, v0\ns_nop 1\n"
       "v_cndmask_b32 v3, v3, v1, vcc\n" +
           mix + result,
       {.effort = 1, .usual = {.renaming = scheduler::Renaming::with_vcc}},
       "v_cmp_.._u32_e64 s"},
      {"RenamingAgprs",
       "global_load_dword a0, v1, s[4:5]\ns_waitcnt vmcnt(0)\nv_accvgpr_read_b32 v3, a0\nglobal_load_dword a0, v1, "
       "s[4:5] offset:512\n"
       "s_waitcnt vmcnt(0)\nv_accvgpr_read_b32 v2, a0\n" +
           mix + result,
       {.effort = 1, .usual = {.renaming = scheduler::Renaming::numbered}},
       "global_load_dword a[1-9]"},
  };
}

}  // namespace gcnsim::test
