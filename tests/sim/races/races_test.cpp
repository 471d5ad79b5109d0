#include "sim/races/races.hpp"

#include <gmock/gmock.h>

#include "tests/isa/check/findings.hpp"

namespace gcnsim::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Shape {
  uint32_t groups = 1;
  uint32_t block = 128;
};

// The code starts on line 1, with a buffer of 512 dwords in s[4:5], the work-item's byte offset in its workgroup in v1,
// that in the launch in v2, and 0 in v3. It has 512 bytes of LDS.
isa::Program race_kernel(const std::string& code) {
  return assemble("gfx900", "body: " + code + R"(
      s_endpgm
      .p2align 8
      k: s_load_dwordx2 s[4:5], s[0:1], 0
      v_lshlrev_b32 v1, 2, v0
      v_lshl_add_u32 v2, s2, 9, v1
      v_mov_b32 v3, 0
      s_waitcnt lgkmcnt(0)
      s_branch body
      .rodata
      .p2align 6
      .amdhsa_kernel k
      .amdhsa_user_sgpr_kernarg_segment_ptr 1
      .amdhsa_kernarg_size 8
      .amdhsa_group_segment_fixed_size 512
      .amdhsa_next_free_vgpr 8
      .amdhsa_next_free_sgpr 16
      .end_amdhsa_kernel)");
}

std::vector<isa::Finding> races_of(const isa::Program& program, Shape shape) {
  const sim::Argument buffer{.kind = sim::Argument::Kind::buffer, .name = "a", .count = 512};
  const sim::LaunchRequest request{.grid = sim::Dimensions{shape.groups, 1, 1},
                                   .block = sim::Dimensions{shape.block, 1, 1},
                                   .arguments = std::vector{buffer}};
  isa::Memory memory;
  return sim::find_races(sim::prepare_launch(program, request, memory), memory);
}

std::vector<std::string> races_in(const std::string& code, Shape shape = {}) {
  const isa::Program program = race_kernel(code);
  return summaries(program, races_of(program, shape));
}

const std::string kReadMirror = "v_xor_b32 v4, 508, v1\nds_read_b32 v5, v4";

TEST(Races, WavesThatShareLdsNeedABarrier) {
  EXPECT_THAT(races_in("ds_write_b32 v1, v0\n" + kReadMirror), ElementsAre(HasSubstr("error race")));
  EXPECT_THAT(races_in("ds_write_b32 v1, v0\ns_barrier\n" + kReadMirror), IsEmpty());
}

TEST(Races, AWriteAfterAReadNeedsOneToo) {
  EXPECT_THAT(races_in("ds_write_b32 v1, v0\ns_barrier\n" + kReadMirror + "\nds_write_b32 v1, v5"),
              ElementsAre(HasSubstr("error race")));
}

TEST(Races, TheLanesOfOneWaveAreInLockstep) {
  EXPECT_THAT(races_in("ds_write_b32 v1, v0\n" + kReadMirror, {.block = 64}), IsEmpty());
}

TEST(Races, EachWorkgroupHasItsOwnLds) { EXPECT_THAT(races_in("ds_write_b32 v1, v2", {.groups = 2}), IsEmpty()); }

TEST(Races, ABarrierDoesNotOrderWorkgroups) {
  const isa::Program program =
      race_kernel("global_load_dword v4, v2, s[4:5] offset:4\ns_barrier\nglobal_store_dword v2, v0, s[4:5]");
  EXPECT_THAT(races_of(program, {}), IsEmpty());
  const std::vector<isa::Finding> findings = races_of(program, {.groups = 2});
  EXPECT_THAT(summaries(program, findings), ElementsAre("3: error race after 1"));
  EXPECT_THAT(findings.at(0).message, HasSubstr("a[128]"));
}

TEST(Races, OneThatNoBarrierCuresIsTheExample) {
  const isa::Program program =
      race_kernel("global_load_dword v4, v2, s[4:5] offset:4\nglobal_store_dword v2, v0, s[4:5]");
  EXPECT_THAT(races_of(program, {}).at(0).message, HasSubstr("no barrier between them"));
  EXPECT_THAT(races_of(program, {.groups = 2}).at(0).message, HasSubstr("nothing orders workgroups"));
}

TEST(Races, WritingTheSameValueIsOnlyAWarning) {
  const std::string store = "\nglobal_store_dword v3, v4, s[4:5]";
  EXPECT_THAT(races_in("v_mov_b32 v4, 1" + store), ElementsAre("2: warning race after 2"));
  EXPECT_THAT(races_in("v_mov_b32 v4, v0" + store), ElementsAre("2: error race after 2"));
}

TEST(Races, NeighbouringBytesAreApart) {
  EXPECT_THAT(races_in("v_add_u32 v4, 1, v0\nglobal_store_byte v4, v0, s[4:5]\nglobal_load_ubyte v5, v4, s[4:5]"),
              IsEmpty());
}

TEST(Races, AtomicsRaiseNoAlarm) {
  EXPECT_THAT(races_in("global_atomic_add v3, v0, s[4:5]\nds_add_u32 v3, v0", {.groups = 2}), IsEmpty());
  EXPECT_THAT(races_in("global_load_dword v5, v3, s[4:5]\nglobal_atomic_cmpswap v6, v3, v[4:5], s[4:5] glc"),
              IsEmpty());
}

TEST(Races, APlainReadOfAnAtomicSumNeedsABarrier) {
  EXPECT_THAT(races_in("ds_add_u32 v3, v0\nds_read_b32 v4, v3"), ElementsAre(HasSubstr("error race")));
}

TEST(Races, AHandOverThroughAnAtomicIsANote) {
  EXPECT_THAT(races_in(R"(global_store_dword v2, v0, s[4:5] offset:4
      v_mov_b32 v4, 1
      global_atomic_add v5, v3, v4, s[4:5] glc
      v_cmpx_eq_u32 vcc, 127, v5
      global_load_dword v6, v3, s[4:5] offset:4)",
                       {.groups = 2, .block = 64}),
              ElementsAre("5: note race after 1"));
}

TEST(StrayAccesses, AreErrors) {
  EXPECT_THAT(races_in("global_store_dword v2, v0, s[4:5] offset:4", {.groups = 4}),
              ElementsAre("1: error stray-access"));
  EXPECT_THAT(races_in("ds_write_b32 v1, v0 offset:4"), ElementsAre("1: error stray-access"));
}

}  // namespace
}  // namespace gcnsim::test
