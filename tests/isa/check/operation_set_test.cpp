#include "isa/check/operation_set.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "isa/check/pending.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

TEST(OperationSet, AddsAndSubtractsAsAPlainSetDoes) {
  std::mt19937 random(1);
  isa::OperationSet set;
  std::set<uint32_t> plain;
  for (int round = 0; round < 500; ++round) {
    const bool adds = random() % 2 == 0;
    isa::OperationSet other;
    for (uint32_t count = random() % 12; count > 0; --count) {
      const uint32_t number = random() % 40;
      other |= isa::OperationSet(number);
      adds ? void(plain.insert(number)) : void(plain.erase(number));
    }
    adds ? set |= other : set -= other;
    std::set<uint32_t> listed;
    set.for_each([&](uint32_t number) { listed.insert(number); });
    ASSERT_EQ(listed, plain);
    for (uint32_t number = 0; number < 41; ++number) ASSERT_EQ(set.contains(number), plain.contains(number));
  }
}

TEST(OperationSet, StoresThatStayInFlightTakeNoMoreEntriesThanTheCounterHasValues) {
  const isa::Program program = assemble("gfx900", "global_store_dword v0, v1, s[0:1]");
  isa::PendingOperations pending(program.target.generation, isa::PendingOperations::Purpose::derive);
  for (uint32_t id = 0; id < 1000; ++id) pending.step(program.code[0], id, isa::FlatReach::any);
  EXPECT_EQ(pending.operations().size(), 63U);
  EXPECT_EQ(pending.required_for(0)[isa::kVmCount], 62);
  EXPECT_EQ(pending.required_for(990)[isa::kVmCount], 9);
  pending.wait({9, 15, 7});
  EXPECT_FALSE(pending.in_flight().contains(990));
  EXPECT_TRUE(pending.in_flight().contains(991));
}

}  // namespace
}  // namespace gcnsim::test
