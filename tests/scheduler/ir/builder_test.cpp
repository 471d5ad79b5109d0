// What the builder makes, against the same statement as the reader assembles it from a file.

#include "scheduler/ir/builder.hpp"

#include <gtest/gtest.h>

#include "tests/support/snippet.hpp"

namespace gcnsim::scheduler {
namespace {

void expect_assembles_as(const Item& item, std::string_view target, const std::string& statement) {
  const isa::Program expected = test::assemble(target, statement);
  EXPECT_EQ(item.text, expected.origins[0].canonical) << target;
  EXPECT_EQ(item.instruction.words, expected.code[0].words) << target << ": " << statement;
  EXPECT_TRUE(std::ranges::equal(item.instruction.reads, expected.code[0].reads)) << statement;
  EXPECT_TRUE(std::ranges::equal(item.instruction.writes, expected.code[0].writes)) << statement;
}

TEST(Builder, MakesWaitsNopsCopiesAndBranchesOnEveryTarget) {
  for (const isa::Target& target : isa::targets()) {
    const isa::Program program = test::assemble(target.processor, "s_nop 0");
    const Builder builder(program);
    expect_assembles_as(builder.wait({3, 0, 7}, Role::derived), target.processor, "s_waitcnt vmcnt(3) lgkmcnt(0)");
    expect_assembles_as(builder.nop(8), target.processor, "s_nop 7");
    expect_assembles_as(builder.copy({isa::kFirstVgpr + 9, 1}, {4, 1}), target.processor, "v_mov_b32 v9, s4");
    expect_assembles_as(builder.copy({6, 2}, {isa::kExec, 2}), target.processor, "s_mov_b64 s[6:7], exec");
    const Item branch = builder.branch(*opposite_branch(isa::Mnemonic::s_cbranch_vccz), ".Lthere");
    EXPECT_EQ(branch.text, "s_cbranch_vccnz .Lthere");
    EXPECT_TRUE(branch.instruction.reads.overlaps({isa::kVcc, 2}));
  }
}

TEST(Builder, RenamesResultsAndSourcesApart) {
  const std::array<std::array<const char*, 3>, 8> cases = {{
      {"gfx600", "v_add_f32 v0, s0, v0", "v_add_f32 v8, s4, v4"},
      {"gfx803", "v_add_u32 v1, s[2:3], v1, v2", "v_add_u32 v9, s[10:11], v5, v6"},
      {"gfx900", "v_mac_f32 v0, v1, v2", "v_mac_f32 v8, v5, v6"},
      {"gfx900", "s_cmpk_eq_u32 s1, 3", "s_cmpk_eq_u32 s5, 3"},
      {"gfx900", "ds_write2_b32 v0, v1, v2 offset1:4", "ds_write2_b32 v4, v5, v6 offset1:4"},
      {"gfx900", "v_cndmask_b32 v0, v1, v2, vcc", "v_cndmask_b32 v8, v5, v6, vcc"},
      {"gfx90a", "buffer_load_dwordx4 a[0:3], v0, s[0:3], s4 offen",
       "buffer_load_dwordx4 a[8:11], v4, s[4:7], s8 offen"},
      {"gfx942", "global_load_dwordx2 v[0:1], v[0:1], off sc1", "global_load_dwordx2 v[8:9], v[4:5], off sc1"},
  }};
  for (const auto& [target, before, after] : cases) {
    const isa::Program program = test::assemble(target, before);
    const Item item{.instruction = program.code[0], .origin = 0};
    const Builder builder(program);
    ASSERT_TRUE(builder.can_rebuild(item)) << before;
    expect_assembles_as(builder.renamed(
                            item, [](isa::Register reg) { return reg + 8; }, [](isa::Register reg) { return reg + 4; }),
                        target, after);
  }
}

TEST(Builder, RefusesATupleThatDoesNotExist) {
  const isa::Program program = test::assemble("gfx900", "s_mov_b64 s[0:1], 0");
  const auto odd = [](isa::Register reg) { return reg + 1; };
  EXPECT_THROW(Builder(program).renamed({.instruction = program.code[0], .origin = 0}, odd, odd), InputError);
}

TEST(Builder, WidensOnlyWhatHasALongForm) {
  const isa::Program program = test::assemble("gfx900", "v_cmp_lt_f32 vcc, 1.0, v1\nv_add_f32 v0, 0x12345678, v1");
  const Builder builder(program);
  expect_assembles_as(builder.widened({.instruction = program.code[0], .origin = 0}), "gfx900",
                      "v_cmp_lt_f32_e64 vcc, 1.0, v1");
  EXPECT_EQ(builder.widened({.instruction = program.code[1], .origin = 1}).text, "");
}

}  // namespace
}  // namespace gcnsim::scheduler
