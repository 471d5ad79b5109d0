#include "scheduler/analysis/loops.hpp"

#include <gmock/gmock.h>

#include <random>

namespace gcnsim::scheduler {
namespace {

using testing::ElementsAre;

Code graph_of(const std::vector<std::vector<uint32_t>>& successors) {
  Code code{.entries = {0}};
  for (const std::vector<uint32_t>& own : successors) code.blocks.push_back({.successors = own});
  code.link();
  return code;
}

TEST(Loops, NestByDominance) {
  const LoopNest nest(graph_of({{1}, {2}, {2, 3}, {1, 4}, {}}));
  ASSERT_EQ(nest.loops().size(), 2U);
  EXPECT_THAT(nest.loops()[0].blocks, ElementsAre(1, 2, 3));
  EXPECT_FALSE(nest.loops()[0].innermost);
  EXPECT_THAT(nest.loops()[1].blocks, ElementsAre(2));
  EXPECT_TRUE(nest.loops()[1].innermost);
  EXPECT_EQ(nest.depth(2), 2);
  EXPECT_EQ(nest.depth(4), 0);
}

TEST(Loops, AJumpBackFromColdCodeIsNoLoop) { EXPECT_TRUE(LoopNest(graph_of({{1, 3}, {2}, {}, {2}})).loops().empty()); }

TEST(Loops, ARotatedLoopHasItsHeaderInTheMiddle) {
  const LoopNest nest(graph_of({{2}, {2}, {1, 3}, {}}));
  ASSERT_EQ(nest.loops().size(), 1U);
  EXPECT_EQ(nest.loops()[0].header, 2U);
  EXPECT_THAT(nest.loops()[0].blocks, ElementsAre(1, 2));
}

bool reaches(const Code& code, uint32_t goal, uint32_t avoided) {
  std::set<uint32_t> seen;
  for (std::vector<uint32_t> work{0}; !work.empty();) {
    const uint32_t block = work.back();
    work.pop_back();
    if (block == avoided || !seen.insert(block).second) continue;
    work.insert(work.end(), code.blocks[block].successors.begin(), code.blocks[block].successors.end());
  }
  return seen.contains(goal);
}

TEST(Loops, DominatorsAreTheBlocksThatNoPathAvoids) {
  constexpr uint32_t kBlocks = 9;
  for (uint32_t seed = 0; seed < 500; ++seed) {
    std::mt19937 random(seed);
    std::vector<std::vector<uint32_t>> successors(kBlocks);
    for (int edge = 0; edge < 16; ++edge) successors[random() % kBlocks].push_back(random() % kBlocks);
    const Code code = graph_of(successors);
    const LoopNest nest(code);
    for (uint32_t block = 0; block < kBlocks; ++block) {
      std::set<uint32_t> found;
      for (auto above = nest.immediate_dominator(block); above; above = nest.immediate_dominator(*above))
        found.insert(*above);
      std::set<uint32_t> expected;
      for (uint32_t other = 0; other < kBlocks && reaches(code, block, kBlocks); ++other) {
        if (other != block && !reaches(code, block, other)) expected.insert(other);
      }
      ASSERT_EQ(found, expected) << "seed " << seed << ", block " << block;
    }
  }
}

}  // namespace
}  // namespace gcnsim::scheduler
