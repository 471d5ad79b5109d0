// What a proof must notice besides the instructions' own words.

#include <gmock/gmock.h>

#include "tests/scheduler/verify/pair.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

std::string replacing(std::string text, const std::string& old, const std::string& fresh) {
  const std::string before = text;
  for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
    text.replace(at, old.size(), fresh);
  EXPECT_NE(text, before);
  EXPECT_EQ(refutation(before, before), "");
  return refutation(before, text);
}

const std::string kFormsTable =
    "s_getpc_b64 s[8:9]\ns_add_u32 s8, s8, tab@rel32@lo+4\ns_addc_u32 s9, s9, tab@rel32@hi+12\n";
const std::string kLooksUp =
    "global_load_dword v1, v0, s[8:9]\ns_waitcnt vmcnt(0)\nglobal_store_dword v0, v1, s[6:7]\n";

std::string with_data(const std::string& data) { return kernel_of(kFormsTable + kLooksUp) + data + "\n"; }

TEST(Coverage, ATableCountsWithOrWithoutASize) {
  EXPECT_THAT(replacing(with_data(".rodata\ntab: .long 1, 2, 3, 444"), "444", "99"), HasSubstr("section .rodata"));
  EXPECT_NE(replacing(with_data(".rodata\ntab: .long 1\n.size tab, 4\nnext: .long 444"), "444", "99"), "");
  EXPECT_NE(replacing(with_data(".rodata\nprevious: .long 444\ntab: .long 1"), "444", "99"), "");
  EXPECT_NE(replacing(with_data(".data\ntab: .long 444"), "444", "99"), "");
  EXPECT_NE(replacing(with_data(".bss\ntab: .zero 444"), "444", "99"), "");
  EXPECT_NE(replacing(with_data(".text\ntab: .long 444"), "444", "99"), "");
}

TEST(Coverage, SoDoesOneThatTheAddressLiesBefore) {
  const std::string forms = "s_getpc_b64 s[8:9]\ns_add_u32 s8, s8, tab@rel32@lo-4\ns_addc_u32 s9, s9, tab@rel32@hi+4\n";
  EXPECT_NE(replacing(kernel_of(forms + kLooksUp) + ".data\ntab: .long 444\n", "444", "99"), "");
}

TEST(Coverage, DataThatNoAddressLeadsToDoesNot) {
  EXPECT_EQ(replacing(kernel_of(kLooksUp) + ".data\ntab: .long 444\n", "444", "99"), "");
  EXPECT_EQ(replacing(with_data(".rodata\ntab: .long 1"), "next_free_vgpr 16", "next_free_vgpr 32"), "");
}

TEST(Coverage, StoredAddressesAreFollowed) {
  const std::string text =
      with_data(".section .data.rel.ro,\"aw\"\ntab: .quad one\n.data\none: .long 444\ntwo: .long 5");
  EXPECT_THAT(replacing(text, "444", "99"), HasSubstr("section .data,"));
  EXPECT_THAT(replacing(text, ".quad one", ".quad two"), HasSubstr("different addresses"));
  EXPECT_NE(replacing(with_data(".data\ntab: .quad outside"), "outside", "elsewhere"), "");
}

TEST(Coverage, SymbolsThatTheLinkerFillsInCount) {
  EXPECT_NE(replacing(with_data(""), "tab@", "other@"), "");
  const std::string absolute = kernel_of("s_mov_b32 s8, tab@abs32@lo\ns_mov_b32 s9, tab@abs32@hi\n" + kLooksUp);
  EXPECT_NE(replacing(absolute, "tab@", "other@"), "");
  EXPECT_NE(replacing(absolute + ".rodata\ntab: .long 444\n", "444", "99"), "");
  std::string through_got = kernel_of(
      "s_getpc_b64 s[8:9]\ns_add_u32 s8, s8, tab@gotpcrel32@lo+4\n"
      "s_addc_u32 s9, s9, tab@gotpcrel32@hi+12\ns_load_dwordx2 s[8:9], s[8:9], 0\ns_waitcnt lgkmcnt(0)\n" +
      kLooksUp);
  EXPECT_NE(replacing(through_got, "tab@", "other@"), "");
  EXPECT_NE(replacing(through_got + ".rodata\ntab: .long 444\n", "444", "99"), "");
}

TEST(Coverage, TheDescriptorAndTheTargetCount) {
  const std::string text = kernel_of("v_add_f32 v1, v0, v0\nglobal_store_dword v0, v1, s[6:7]");
  const std::string end = ".end_amdhsa_kernel";
  for (const std::string field : {"float_denorm_mode_32 3", "float_round_mode_16_64 1", "ieee_mode 0", "dx10_clamp 0",
                                  "fp16_overflow 1", "system_vgpr_workitem_id 1", "private_segment_fixed_size 16"}) {
    EXPECT_THAT(replacing(text, end, (".amdhsa_" + field).append("\n").append(end)), HasSubstr("descriptors")) << field;
  }
  EXPECT_NE(replacing(text, "1024", "512"), "");
  const isa::Program one = assemble("gfx906:sramecc+", "global_load_short_d16 v1, v0, s[0:1]");
  const isa::Program other = assemble("gfx906:sramecc-", "global_load_short_d16 v1, v0, s[0:1]");
  EXPECT_FALSE(scheduler::prove_equivalent({one, one.kernels.front()}, {other, other.kernels.front()}).passed());
}

TEST(Coverage, TheIndexModeCounts) {
  EXPECT_NE(replacing("s_set_gpr_idx_on s10, gpr_idx(SRC0)\nv_mov_b32 v2, v4\ns_set_gpr_idx_off", "SRC0", "DST"), "");
}

TEST(Coverage, AnIndexReachesRegistersThatNoInstructionNames) {
  const std::string text = kernel_of(R"(s_set_gpr_idx_on 2, gpr_idx(DST)
      v_mov_b32 v4, 444
      s_set_gpr_idx_off
      v_mov_b32 v4, 0
      s_set_gpr_idx_on 2, gpr_idx(SRC0)
      v_mov_b32 v1, v4
      s_set_gpr_idx_off
      global_store_dword v0, v1, s[6:7])");
  EXPECT_NE(replacing(text, "444", "99"), "");
}

TEST(Coverage, LdsDirectReadsMemory) {
  const std::string write = "ds_write_b32 v0, v1\ns_waitcnt lgkmcnt(0)\n";
  const std::string read = "v_mov_b32 v2, lds_direct\n";
  EXPECT_NE(refutation(write + read, read + write), "");
}

TEST(Coverage, StatusHoldsSccAndThePriority) {
  const std::string read = "s_getreg_b32 s1, hwreg(HW_REG_STATUS)\n";
  const std::string end = "s_cmp_eq_u32 s3, 1\n";
  EXPECT_NE(refutation("s_cmp_eq_u32 s2, 7\n" + read + end, read + "s_cmp_eq_u32 s2, 7\n" + end), "");
  EXPECT_NE(replacing("s_setprio 3\n" + read, "prio 3", "prio 2"), "");
}

TEST(Coverage, ExceptionFlagsDependOnAllThatRanBefore) {
  const std::string divide = "v_rcp_f32 v1, v0\n";
  const std::string read = "s_getreg_b32 s1, hwreg(HW_REG_TRAPSTS)\n";
  EXPECT_NE(refutation(divide + read, read + divide), "");
}

TEST(Coverage, ADisassembledImageAddressMayBeLongerThanItLooks) {
  const std::string set = "v_mov_b32 v3, 0\n";
  const auto sample = [](const std::string& address) {
    return "image_sample v1, " + address + ", s[8:15], s[4:7] dmask:1\n";
  };
  EXPECT_THAT(refutation(set + sample("v2"), sample("v2") + set), HasSubstr("more address registers"));
  EXPECT_EQ(refutation(set + sample("v[4:5]"), sample("v[4:5]") + set), "");
}

TEST(Coverage, ATrapHandlerReadsTheQueuesAddress) {
  EXPECT_NE(replacing(kernel_of("s_mov_b64 s[0:1], s[4:5]\ns_trap 2"), "b64 s[0:1]", "b64 s[8:9]"), "");
}

TEST(Coverage, AShaderPartLeavesItsRegistersToTheNext) {
  const std::string text =
      ".section .AMDGPU.config\n.long 47176, 0\n.long 47180, 4\n.text\n.type main,@function\nmain:\nv_mov_b32 v1, "
      "444\n";
  ASSERT_FALSE(assemble("gfx900", text).kernels.front().is_snippet());
  EXPECT_NE(replacing(text, "444", "99"), "");
}

TEST(Coverage, BehindAnUnknownJumpOnlyTheSameCodeIsProved) {
  const std::string text = kernel_of("s_setpc_b64 s[4:5]\ns_nop 1\nv_mov_b32 v1, 1");
  EXPECT_THAT(replacing(text, "s_nop 1\n", ""), HasSubstr("cannot be followed"));
}

// The load goes through s[8:9], which is x unless `forming` changes it. The store goes through y.
std::string passing_a_store(const std::string& forming, const std::string& offset = "v0") {
  const std::string start =
      "s_load_dwordx2 s[10:11], s[4:5], 0\ns_mov_b64 s[8:9], s[4:5]\ns_waitcnt lgkmcnt(0)\n" + forming + "\n";
  const std::string store = "global_store_dword v0, v3, s[6:7]\n";
  const std::string load = "global_load_dword v1, " + offset + ", s[8:9]\n";
  return refutation(kernel_of(start + store + load, true), kernel_of(start + load + store, true));
}

TEST(Restrict, APointerPlusANumberKeepsItsRoot) {
  EXPECT_EQ(passing_a_store("s_add_u32 s8, s4, s10\ns_addc_u32 s9, s5, s11"), "");
  EXPECT_EQ(passing_a_store("s_sub_u32 s8, s4, s10\ns_subb_u32 s9, s5, 0"), "");
  EXPECT_EQ(passing_a_store("s_and_b32 s8, s4, -16\ns_and_b32 s9, s5, 0xffff"), "");
}

TEST(Restrict, NothingElseDoes) {
  const std::string plus_loaded = "\ns_add_u32 s8, s8, s10\ns_addc_u32 s9, s9, s11";
  const std::string plus_x = "\ns_add_u32 s8, s8, s4\ns_addc_u32 s9, s9, s5";
  EXPECT_NE(passing_a_store("s_sub_u32 s8, s4, s4\ns_subb_u32 s9, s5, s5" + plus_loaded), "");
  EXPECT_NE(passing_a_store("s_sub_u32 s8, s4, s10\ns_subb_u32 s9, s5, s11" + plus_loaded), "");
  EXPECT_NE(passing_a_store("s_not_b64 s[8:9], s[4:5]" + plus_x + plus_loaded), "");
  EXPECT_NE(passing_a_store("s_sub_u32 s8, s6, s4\ns_subb_u32 s9, s7, s5\ns_ashr_i64 s[8:9], s[8:9], 2\n"
                            "s_lshl_b64 s[8:9], s[8:9], 2" +
                            plus_x),
            "");
  EXPECT_NE(passing_a_store("s_cselect_b64 s[8:9], s[4:5], s[10:11]"), "");
  EXPECT_NE(passing_a_store("s_and_b32 s8, s4, s12\ns_and_b32 s9, s5, s12" + plus_loaded), "");
  EXPECT_NE(passing_a_store("s_sub_u32 s12, s6, s4\nv_add_u32 v2, s12, v0", "v2"), "");
}

}  // namespace
}  // namespace gcnsim::test
