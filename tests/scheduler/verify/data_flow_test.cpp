#include <gmock/gmock.h>

#include "tests/scheduler/verify/pair.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

std::string swapping(const std::string& first, const std::string& second) {
  return refutation(first + "\n" + second, second + "\n" + first);
}

TEST(DataFlow, IndependentInstructionsMaySwap) {
  EXPECT_EQ(swapping("v_add_u32 v1, v0, v0", "v_mul_f32 v2, v0, v3"), "");
  EXPECT_EQ(swapping("s_mov_b64 exec, s[0:1]", "s_mov_b32 s2, s3"), "");
}

TEST(DataFlow, DependentInstructionsMayNot) {
  EXPECT_THAT(swapping("v_add_u32 v1, v0, v0", "v_mul_f32 v2, v1, v3"), HasSubstr("v2 may hold a different value"));
  EXPECT_NE(swapping("v_add_u32 v1, v2, v0", "v_mov_b32 v2, 0"), "");
  EXPECT_NE(swapping("v_mov_b32 v1, 1", "v_mov_b32 v1, 2"), "");
}

TEST(DataFlow, ImplicitOperandsCount) {
  EXPECT_NE(swapping("s_addc_u32 s1, s1, 0", "s_lshl_b32 s5, s4, 2"), "");
  EXPECT_NE(swapping("s_mov_b64 exec, s[0:1]", "v_mov_b32 v1, 0"), "");
  EXPECT_NE(swapping("s_mov_b64 vcc, 0", "v_div_fmas_f32 v1, v2, v3, v4"), "");
  EXPECT_NE(swapping("s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0", "v_add_f32 v1, v2, v3"), "");
  EXPECT_NE(swapping("v_mov_b32 v2, 7", "v_mov_b32_sdwa v2, v1 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE"), "");
}

TEST(DataFlow, IndexingReachesAnyRegister) {
  EXPECT_NE(swapping("v_mov_b32 v9, 1", "s_set_gpr_idx_on s0, gpr_idx(SRC0)\nv_mov_b32 v1, v4\ns_set_gpr_idx_off"), "");
  EXPECT_NE(swapping("s_mov_b32 s9, 1", "s_movrels_b32 s1, s4"), "");
  EXPECT_NE(swapping("s_mov_b32 s1, s9", "s_movreld_b32 s4, s0"), "");
  EXPECT_EQ(swapping("v_mov_b32 v2, 1", "s_movrels_b32 s1, s4"), "");
  // An index beyond the allocation reads register 0.
  EXPECT_NE(swapping("s_mov_b32 s0, 1", "s_movrels_b32 s1, s4"), "");
}

TEST(DataFlow, AModeThatIsOnAlongOnePathIsTakenForOn) {
  const std::string first = "v_mov_b32 v1, v4\n";
  const std::string second = "v_mov_b32 v5, 1\n";
  const std::string start = "s_set_gpr_idx_on s0, gpr_idx(SRC0)\n";
  const std::string branch = "s_cbranch_scc0 top\n";
  const std::string from_above = branch + start + "top: ";
  EXPECT_EQ(refutation(from_above + first + second, from_above + first + second), "");
  EXPECT_NE(refutation(from_above + first + second, from_above + second + first), "");
  const std::string loop = "top: " + first + second + start + branch;
  EXPECT_EQ(refutation(loop, loop), "");
  EXPECT_NE(refutation(loop, "top: " + second + first + start + branch), "");
}

TEST(DataFlow, SkippingEndsWhereItIsSwitchedOff) {
  const std::string first = "v_mov_b32 v1, v4\n";
  const std::string second = "v_mov_b32 v5, 1\n";
  const std::string skips = "s_setvskip s0, 0\nv_mov_b32 v2, 0\n";
  EXPECT_NE(refutation(skips + first + second, skips + second + first), "");
  const std::string stops = skips + "s_setvskip 0, 0\n";
  EXPECT_EQ(refutation(stops + first + second, stops + second + first), "");
}

TEST(DataFlow, DeadWritesOfSccMaySwap) {
  const std::string end = "\ns_cmp_eq_u32 s0, s1";
  EXPECT_EQ(
      refutation("s_add_u32 s0, s2, 1\ns_add_u32 s1, s3, 1" + end, "s_add_u32 s1, s3, 1\ns_add_u32 s0, s2, 1" + end),
      "");
}

TEST(DataFlow, EncodingsAndPaddingAreFree) {
  EXPECT_EQ(
      refutation(
          "v_add_f32_e32 v1, v2, v3\nv_cmp_lt_f32_e32 vcc, v1, v0\nv_addc_co_u32_e32 v4, vcc, v1, v0, vcc",
          "v_add_f32_e64 v1, v2, v3\ns_nop 0\nv_cmp_lt_f32_e64 vcc, v1, v0\nv_addc_co_u32_e64 v4, vcc, v1, v0, vcc"),
      "");
  EXPECT_EQ(refutation("v_and_b32 v1, v2, v3", "v_and_b32 v1, v3, v2"), "");
}

TEST(DataFlow, ModifiersAndConstantsAreNot) {
  for (const char* other : {"v_sub_f32 v1, -v2, v3", "v_sub_f32 v1, v2, |v3|", "v_sub_f32 v1, v2, v3 clamp",
                            "v_sub_f32 v1, v2, v3 mul:2", "v_sub_f32 v1, v3, v2", "v_sub_f32 v1, v2, v3 row_shr:1"}) {
    EXPECT_NE(refutation("v_sub_f32 v1, v2, v3", other), "") << other;
  }
  EXPECT_NE(refutation("v_madak_f32 v1, v2, v3, 1.5", "v_madak_f32 v1, v2, v3, 2.5"), "");
  EXPECT_NE(refutation("s_movk_i32 s0, 1", "s_movk_i32 s0, 2"), "");
  EXPECT_NE(refutation("ds_write_b32 v0, v1", "ds_write_b32 v0, v1 offset:4"), "");
}

TEST(DataFlow, BranchesMustTestTheSameValue) {
  const std::string rest = " end\nv_mov_b32 v1, 0\nend: s_cmp_eq_u32 0, 0";
  EXPECT_THAT(refutation("s_cmp_eq_u32 s0, 0\ns_cbranch_scc1" + rest, "s_cmp_eq_u32 s1, 0\ns_cbranch_scc1" + rest),
              HasSubstr("different values decide"));
  EXPECT_NE(refutation("s_cbranch_scc1" + rest, "s_cbranch_scc0" + rest), "");
  EXPECT_EQ(refutation("s_cbranch_scc1" + rest,
                       "s_cbranch_scc0 go\ns_branch end\ngo: v_mov_b32 v1, 0\nend: s_cmp_eq_u32 0, 0"),
            "");
}

// v1 and v2 start equal, so the fault shows only on a later trip.
TEST(DataFlow, LoopsAreProvedByInduction) {
  const auto loop = [](const std::string& body) {
    return "v_mov_b32 v1, v0\nv_mov_b32 v2, v0\nloop: " + body + "\ns_sub_u32 s0, s0, 1\ns_cbranch_scc0 loop";
  };
  const std::string input = loop("v_add_u32 v3, v3, v1\nv_add_u32 v1, 1, v1\nv_add_u32 v2, 2, v2");
  EXPECT_EQ(refutation(input, loop("v_add_u32 v2, 2, v2\nv_add_u32 v3, v3, v1\nv_add_u32 v1, 1, v1")), "");
  EXPECT_NE(refutation(input, loop("v_add_u32 v3, v3, v2\nv_add_u32 v1, 1, v1\nv_add_u32 v2, 2, v2")), "");
}

TEST(Renaming, ATemporaryMayMoveToASpareRegister) {
  const auto using_register = [](const std::string& v) {
    return "v_mul_f32 " + v + ", v0, v0\nv_add_f32 v2, " + v + ", v0\nv_mov_b32 v1, 0";
  };
  EXPECT_EQ(refutation(using_register("v1"), using_register("v9")), "");
}

TEST(Renaming, InactiveLanesKeepTheOldValue) {
  const auto using_register = [](const std::string& v) {
    return kernel_of("v_mov_b32 " + v + ", 5\ns_and_saveexec_b64 s[8:9], vcc\nv_mov_b32 v1, 7\n" +
                     "s_or_b64 exec, exec, s[8:9]\nglobal_store_dword v0, v1, s[4:5]");
  };
  EXPECT_NE(refutation(using_register("v1"), using_register("v9")), "");
}

TEST(Renaming, CrossLaneReadersSeeInactiveLanes) {
  const auto reading = [](const std::string& v, const std::string& reader) {
    return kernel_of("v_mov_b32 " + v + ", 5\n" + reader + ", " + v +
                     ", 3\nv_mov_b32 v2, s8\nglobal_store_dword v0, v2, s[4:5]");
  };
  EXPECT_NE(refutation(reading("v1", "v_readlane_b32 s8"), reading("v9", "v_readlane_b32 s8")), "");
}

TEST(Renaming, DeadLanesMayDifferRoundADivergentLoop) {
  const auto using_register = [](const std::string& v) {
    return kernel_of("v_mov_b32 " + v + ", 5\ns_and_saveexec_b64 s[8:9], vcc\nv_add_u32 v1, " + v + R"(, v0
        loop: v_add_u32 v1, 1, v1
        global_store_dword v0, v1, s[4:5]
        v_cmp_gt_u32 vcc, v1, v0
        s_andn2_b64 exec, exec, vcc
        s_cbranch_execnz loop)");
  };
  EXPECT_EQ(refutation(using_register("v1"), using_register("v9")), "");
}

TEST(DataFlow, AnAddressFromThePcFollowsItsSymbol) {
  const auto loading = [](const std::string& padding, const std::string& symbol) {
    return padding + "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, " + symbol + "@rel32@lo+4\ns_addc_u32 s1, s1, " + symbol +
           "@rel32@hi+12\ns_load_dword s2, s[0:1], 0\n.rodata\none: .long 1\ntwo: .long 2";
  };
  EXPECT_EQ(refutation(loading("", "one"), loading("s_nop 0\n", "one")), "");
  EXPECT_NE(refutation(loading("", "one"), loading("", "two")), "");
}

TEST(DataFlow, FunctionsAreProvedToo) {
  const auto calling = [](const std::string& body) {
    return "s_call_b64 s[30:31], f\ns_endpgm\nf: " + body + "\ns_setpc_b64 s[30:31]";
  };
  const std::string input = calling("v_mov_b32 v1, v0\nv_mov_b32 v2, v3");
  EXPECT_EQ(refutation(input, calling("v_mov_b32 v2, v3\nv_mov_b32 v1, v0")), "");
  EXPECT_NE(refutation(input, calling("v_mov_b32 v1, v3\nv_mov_b32 v2, v0")), "");
}

TEST(Skips, MayGoIfTheirCodeDoesNothingWithoutLanes) {
  const auto guarded = [](const std::string& body, const std::string& branch) {
    return kernel_of("s_and_saveexec_b64 s[8:9], vcc\n" + branch + body +
                     "\nover: s_or_b64 exec, exec, s[8:9]\nv_add_u32 v1, s10, v1\nglobal_store_dword v0, v1, s[6:7]");
  };
  const auto without_branch = [&](const std::string& body) {
    return refutation(guarded(body, "s_cbranch_execz over\n"), guarded(body, ""));
  };
  EXPECT_EQ(without_branch("s_mov_b32 s11, 3\nv_mov_b32 v1, s11\nglobal_store_dword v0, v1, s[4:5]"), "");
  EXPECT_NE(without_branch("s_mov_b32 s10, 3"), "");
  EXPECT_NE(without_branch("v_writelane_b32 v1, s10, 3"), "");
  EXPECT_NE(without_branch("s_mov_b64 exec, -1\nv_mov_b32 v1, 0"), "");
  EXPECT_NE(without_branch("s_barrier"), "");
  EXPECT_NE(without_branch("s_load_dword s11, s[4:5], 0\ns_waitcnt lgkmcnt(0)"), "");
}

TEST(Skips, ThatShareTheirCodeStillMakeALoop) {
  const auto looping = [](const std::string& extra) {
    return kernel_of(
        extra +
        "s_cbranch_execz join\nbody: v_add_u32 v1, 1, v1\njoin: v_cmp_gt_u32 vcc, 9, v1\n"
        "s_cbranch_vccz end\ns_cbranch_execnz body\ns_branch join\nend: global_store_dword v0, v1, s[6:7]");
  };
  EXPECT_EQ(refutation(looping("s_cbranch_execz over\nv_mov_b32 v1, 0\nover: "), looping("v_mov_b32 v1, 0\n")), "");
}

TEST(Pipelining, IsProvedByInduction) {
  const std::string fetch = ", v0, s[4:5]\nv_add_u32 v0, 4, v0\ns_sub_u32 s2, s2, 1\n";
  const std::string end = "end: global_store_dword v0, v3, s[6:7]";
  const isa::Program input =
      assemble("gfx900:xnack-", kernel_of("loop: global_load_dword v1" + fetch +
                                          "s_waitcnt vmcnt(0)\nv_add_f32 v3, v3, v1\ns_cbranch_scc0 loop\n" + end));
  const auto prove = [&](const std::string& last_of_odd_trips) {
    const isa::Program output = assemble(
        "gfx900:xnack-",
        kernel_of("global_load_dword v1" + fetch + "s_cbranch_scc1 odd\n" + "loop: global_load_dword v2" + fetch +
                  "s_waitcnt vmcnt(1)\nv_add_f32 v3, v3, v1\ns_cbranch_scc1 even\n" + "global_load_dword v1" + fetch +
                  "s_waitcnt vmcnt(1)\nv_add_f32 v3, v3, v2\ns_cbranch_scc0 loop\n" +
                  "odd: s_waitcnt vmcnt(0)\nv_add_f32 v3, v3, " + last_of_odd_trips + "\ns_branch end\n" +
                  "even: s_waitcnt vmcnt(0)\nv_add_f32 v3, v3, v2\n" + end));
    return scheduler::prove_equivalent({input, input.kernels.front()}, {output, output.kernels.front()});
  };
  EXPECT_EQ(prove("v1").failure, "");
  EXPECT_THAT(prove("v1").summary, HasSubstr("all trip counts"));
  EXPECT_NE(prove("v2").failure, "");
}

}  // namespace
}  // namespace gcnsim::test
