#include <gmock/gmock.h>

#include "scheduler/editor.hpp"
#include "tests/support/scheduling.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

TEST(Text, CommentsAndLocationsTravelAndTheRestStays) {
  const auto schedule = scheduled("gfx900", R"(; a title
.file 1 "a.cl"
start:
  .loc 1 10
  global_load_dword v1, v0, s[0:1]
  s_waitcnt vmcnt(0) // for v1
  v_mov_b32 v2, v1
.Ltmp0:
  ; about v3
  .loc 1 11
  v_mov_b32 v3, 3   ; three
  s_endpgm
)");
  EXPECT_EQ(schedule.text, R"(; a title
.file 1 "a.cl"
start:
  .loc 1 10
  global_load_dword v1, v0, s[0:1]
  ; about v3
  .loc 1 11
  v_mov_b32 v3, 3   ; three
  .loc 1 10
  s_waitcnt vmcnt(0) // for v1
.Ltmp0:
  v_mov_b32 v2, v1
  .loc 1 11
  s_endpgm
)");
}

TEST(Text, ARemovedNopLeavesItsComment) {
  EXPECT_EQ(
      scheduled("gfx900", "v_mov_b32 v1, 1\r\ns_nop 7 ; why not\r\nv_mov_b32 v2, 2\r\n", {.trust_rules = true}).text,
      "v_mov_b32 v1, 1\r\n; why not\r\nv_mov_b32 v2, 2\r\n");
}

constexpr std::string_view kSlowPair = "v_cmp_eq_u32 vcc, 0, v0\ns_mov_b32 s0, 1\n";

TEST(Text, APinnedRegionIsLeftAlone) {
  const std::string pinned = "; gcnsim: pin\n" + std::string(kSlowPair) + "s_nop 3\n; gcnsim: unpin\n";
  const auto schedule = scheduled("gfx900", pinned + "s_nop 3\nv_mov_b32 v1, 0\n", {.trust_rules = true});
  EXPECT_EQ(schedule.text, pinned + "v_mov_b32 v1, 0\n");
}

TEST(Text, OnlyTheRangeIsScheduled) {
  const std::string text = "first:\n" + std::string(kSlowPair) + "second:\n" + std::string(kSlowPair);
  EXPECT_EQ(scheduled("gfx900", text, {.range = "second"}).text,
            "first:\n" + std::string(kSlowPair) + "second:\ns_mov_b32 s0, 1\nv_cmp_eq_u32 vcc, 0, v0\n");
  EXPECT_THAT([&] { scheduled("gfx900", text, {.range = "third"}); },
              testing::ThrowsMessage<InputError>(HasSubstr("no label 'third'")));
}

TEST(Text, AnAddressSequenceStaysWhole) {
  const auto schedule = scheduled("gfx900", R"(
    v_mov_b32 v2, 0
    v_cmp_eq_u32 vcc, 0, v0
    s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, table@rel32@lo+4
    s_addc_u32 s1, s1, table@rel32@hi+12
    v_mov_b32 v1, 0
    s_endpgm
  .rodata
  table: .long 1)");
  EXPECT_TRUE(schedule.kernels[0].changed);
  EXPECT_EQ(position_of(schedule, "s_getpc") + 2, position_of(schedule, "s_addc"));
}

class EditorTest : public testing::Test {
 protected:
  isa::Listing listing_;
  isa::Program program_ = isa::read_program(
      "v_mov_b32 v1, 0\nglobal_load_dword v2, v1, s[0:1]\ns_waitcnt vmcnt(0)\nv_mov_b32 v3, v2\nv_mov_b32 v4, 0\n",
      "test.s", {.target = isa::parse_target("gfx900"), .trusted = true}, &listing_);
  sim::Gpu gpu_ = sim::gpu_for(program_.target);
  scheduler::Editor editor_{program_, listing_, program_.kernels[0], gpu_};
};

TEST_F(EditorTest, GivesEachLineItsLegalRange) {
  const auto freedoms = editor_.freedoms();
  EXPECT_EQ(std::pair(freedoms[4].first, freedoms[4].last), std::pair(0U, 4U));
  EXPECT_EQ(std::pair(freedoms[3].first, freedoms[3].last), std::pair(2U, 4U));
  EXPECT_THAT(freedoms[3].above, HasSubstr("reads v2"));
}

TEST_F(EditorTest, NamesTheDependenceThatAMoveBreaks) {
  EXPECT_EQ(editor_.objection(1, 0),
            "`global_load_dword v2, v1, s[0:1]` (line 2) reads v1, which is written by `v_mov_b32 v1, 0` (line 1).");
  EXPECT_THROW(editor_.moved_text(1, 0), InputError);
}

TEST_F(EditorTest, DerivesTheWaitAfterAMove) {
  EXPECT_EQ(
      editor_.moved_text(4, 3),
      "v_mov_b32 v1, 0\nglobal_load_dword v2, v1, s[0:1]\nv_mov_b32 v4, 0\ns_waitcnt vmcnt(0)\nv_mov_b32 v3, v2\n");
}

}  // namespace
}  // namespace gcnsim::test
