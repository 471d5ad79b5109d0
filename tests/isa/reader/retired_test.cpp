// What LLVM 19 took and later releases do not. Its assembler is the oracle.

#include <fmt/format.h>

#include "tests/isa/reader/reading.hpp"

namespace gcnsim::test {
namespace {

std::string object_by_llvm_19(const std::string& text, const std::string& processor) {
  return tool({"llvm-mc-19", "-triple=amdgcn-amd-amdhsa", "-mcpu=" + processor, "-filetype=obj"}, text);
}

TEST(Retired, InstructionsAreReadAsTextAndAsMachineCode) {
  const std::string lost =
      "buffer_wbinvl1\nbuffer_wbinvl1_vol\nbuffer_store_lds_dword s[4:7], s8 offset:4 lds sc0 nt\n"
      "global_atomic_add_f32 a1, v[2:3], a4, off sc0\ns_movk_i32 s0, .amdgcn.gfx_generation_stepping\n"
      "s_movk_i32 s0, .amdgcn.next_free_vgpr\ns_endpgm\n";
  for (const std::string processor : {"gfx940", "gfx941", "gfx942"}) {
    const std::string object = object_by_llvm_19(lost, processor);
    EXPECT_EQ(read(object).target.processor, processor);
    EXPECT_EQ(read(object).code.size(), 7);
    EXPECT_EQ(words_of(read(lost, on(processor))), words_of(read(object))) << processor;
    expect_round_trip(object);
  }
  EXPECT_THAT(refusal("buffer_wbinvl1", on("gfx950")), HasSubstr("not supported"));
}

TEST(Retired, ModifiersThatMeantNothingAreStillTaken) {
  const std::string dot = "v_dot4_i32_i8 v0, v1, v2, v3";
  const std::string modified = dot + " op_sel:[1,0,0] op_sel_hi:[0,0,1]\ns_endpgm\n";
  EXPECT_EQ(read(modified, on("gfx906")).origins[0].canonical, dot);
  const std::string object = object_by_llvm_19(modified, "gfx906");
  EXPECT_EQ(read(object).origins[0].canonical, dot);
  expect_round_trip(object);
  EXPECT_EQ(read("v_ldexp_f32 v0, v1, sext(v2)", on("gfx900")).origins[0].canonical, "v_ldexp_f32 v0, v1, v2");
}

TEST(Retired, LitLengthensAnInstructionButNeverChangesItsValue) {
  EXPECT_THAT(words_of(read("v_mov_b32 v0, lit(1)", on("gfx900"))), ElementsAre(0x7e0002ff, 1));
  for (const std::string text : {"v_mad_f32 v0, lit(1.0), v1, v2\n", "s_mov_b64 s[0:1], lit(-1)\n"})
    EXPECT_EQ(words_of(read(text, on("gfx900"))), words_of(read(object_by_llvm_19(text, "gfx900")))) << text;
}

}  // namespace
}  // namespace gcnsim::test
