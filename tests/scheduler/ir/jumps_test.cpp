#include <fmt/format.h>
#include <gmock/gmock.h>

#include "isa/check/check.hpp"
#include "tests/support/scheduling.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

// The load is in flight only on the way through `jump`, which leads to `far`.
std::string jumping_by(std::string_view jump, std::string_view far_wait = "s_waitcnt vmcnt(0)") {
  return kernel_with("gfx900",
                     fmt::format(R"(s_load_dwordx4 s[4:7], s[0:1], 0
s_load_dword s10, s[0:1], 16
s_waitcnt lgkmcnt(0)
v_lshlrev_b32 v1, 2, v0
v_mov_b32 v3, 0
s_branch start
back:
s_branch far
start:
s_cmp_eq_u32 s10, 0
s_cbranch_scc1 far
global_load_dword v3, v1, s[4:5]
{}
s_endpgm
far:
{}
v_add_u32 v2, 1, v3
global_store_dword v1, v2, s[6:7])",
                                 jump, far_wait),
                     false);
}

std::string either_way_to(std::string_view label) {
  return fmt::format(R"(s_getpc_b64 s[12:13]
s_add_i32 s14, {}, 4
s_cmp_ge_i32 s14, 0
s_cbranch_scc1 ahead
s_abs_i32 s14, s14
s_sub_u32 s12, s12, s14
s_subb_u32 s13, s13, 0
s_setpc_b64 s[12:13]
ahead:
s_add_u32 s12, s12, s14
s_addc_u32 s13, s13, 0
s_setpc_b64 s[12:13])",
                     label);
}

const std::string kFormsFar =
    "s_getpc_b64 s[12:13]\ns_add_u32 s12, s12, far@rel32@lo+4\ns_addc_u32 s13, s13, far@rel32@hi+12\n";

std::vector<isa::Finding> findings_in(const isa::Program& program, size_t kernel = 0) {
  return isa::check_kernel(program, program.kernels[kernel], {.notes = false});
}

TEST(Jumps, TheLongBranchesOfGeneratorsAreFollowed) {
  const std::string jump = "s_setpc_b64 s[12:13]";
  for (const std::string& idiom : {
           "s_getpc_b64 s[12:13]\ns_add_i32 s14, far, 4\ns_add_u32 s12, s12, s14\ns_addc_u32 s13, s13, 0\n" + jump,
           "s_getpc_b64 s[12:13]\ns_add_i32 s14, back, 4\ns_abs_i32 s14, s14\ns_sub_u32 s12, s12, s14\n"
           "s_subb_u32 s13, s13, 0\n" +
               jump,
           either_way_to("far"),
           either_way_to("back"),
           "s_getpc_b64 s[12:13]\npc:\ns_add_u32 s12, s12, (far-pc)&4294967295\ns_addc_u32 s13, s13, (far-pc)>>32\n" +
               jump,
           kFormsFar + "s_mov_b64 s[14:15], s[12:13]\ns_setpc_b64 s[14:15]",
           kFormsFar +
               "s_getpc_b64 s[14:15]\ns_add_u32 s14, s14, back@rel32@lo+4\ns_addc_u32 s15, s15, back@rel32@hi+12\n"
               "s_cmp_eq_u32 s10, 7\ns_cselect_b64 s[12:13], s[12:13], s[14:15]\ns_setpc_b64 s[12:13]",
       }) {
    SCOPED_TRACE(idiom);
    EXPECT_THAT(findings_in(assemble("gfx900:xnack-", jumping_by(idiom, ""))),
                Contains(Field(&isa::Finding::kind, "missing-wait")));
    const auto schedule = scheduled("gfx900:xnack-", jumping_by(idiom), {.request = launch_with(0), .rename = true});
    EXPECT_TRUE(schedule.kernels[0].changed) << notes_of(schedule);
    EXPECT_THAT(findings_in(schedule.program), IsEmpty());
    EXPECT_EQ(position_of(schedule, "s_waitcnt vmcnt(0)") + 1, position_of(schedule, "v_add_u32"));
    EXPECT_EQ(output_of(schedule.program, 1)[5], 6);
  }
}

TEST(Jumps, OneThatCannotBeFollowedFreezesTheFileAndGetsAWarning) {
  const std::string text =
      jumping_by(kFormsFar + "s_xor_b32 s12, s12, s10\ns_xor_b32 s12, s12, s10\ns_setpc_b64 s[12:13]");
  const isa::Program program = assemble("gfx900:xnack-", text);
  EXPECT_THAT(findings_in(program), Contains(Field(&isa::Finding::kind, "unknown-jump")));
  const auto schedule = scheduled("gfx900:xnack-", text, {.request = launch_with(0)});
  EXPECT_EQ(schedule.program.code.size(), program.code.size());
  EXPECT_FALSE(schedule.kernels[0].changed);
  EXPECT_THAT(notes_of(schedule), HasSubstr("cannot be followed"));
}

TEST(Jumps, FrozenCodeKeepsALiteralThatCouldBeInline) {
  // s_add_u32 s12, s12, 24, which leads to the label.
  const auto schedule = scheduled("gfx900:xnack-",
                                  jumping_by("s_getpc_b64 s[12:13]\nv_nop\n.long 0x800cff0c, 24\n"
                                             "s_addc_u32 s13, s13, 0\ns_setpc_b64 s[12:13]"),
                                  {.request = launch_with(0)});
  EXPECT_EQ(output_of(schedule.program, 1)[5], 6);
}

TEST(Jumps, FrozenCodeKeepsAHalfPrecisionLiteralThatCouldBeInline) {
  // v_add_f16 v4, 1.0, v4, in eight bytes.
  const std::string text = ".long 0x3e0808ff, 0x3c00\ns_setpc_b64 s[14:15]";
  EXPECT_EQ(scheduled("gfx900:xnack-", text, {.request = std::nullopt}).program.code[0].size, 8);
}

TEST(Jumps, FrozenCodeKeepsAnInlineDistance) {
  const auto schedule = scheduled("gfx900:xnack-", jumping_by(R"(s_getpc_b64 s[14:15]
s_getpc_b64 s[12:13]
s_add_u32 s12, s12, 16
s_addc_u32 s13, s13, 0
s_add_u32 s14, s14, 28
s_addc_u32 s15, s15, 0
s_setpc_b64 s[14:15])"),
                                  {.request = launch_with(0)});
  EXPECT_EQ(output_of(schedule.program, 1)[5], 6);
}

TEST(Jumps, CodeThatAnotherKernelEntersIsShared) {
  const std::string text = jumping_by("s_waitcnt vmcnt(0)") + R"(.text
.p2align 8
.type k2,@function
k2:
s_load_dwordx4 s[4:7], s[0:1], 0
v_lshlrev_b32 v1, 2, v0
s_waitcnt lgkmcnt(0)
global_load_dword v3, v1, s[4:5]
s_branch far
.rodata
.p2align 6
.amdhsa_kernel k2
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 20
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 24
.end_amdhsa_kernel
)";
  for (const std::string kernel : {"k", ""}) {
    const auto schedule = scheduled("gfx900:xnack-", text, {.kernel = kernel});
    EXPECT_THAT(notes_of(schedule), HasSubstr("shares code with 'k2'"));
    EXPECT_THAT(findings_in(schedule.program, 1), IsEmpty());
  }
}

}  // namespace
}  // namespace gcnsim::test
