// Derives s_nop over the whole control-flow graph with the checker's wait-state rules. The instructions that may still
// cause a hazard flow forward to a fixed point, by the shortest path, and each later one is delayed by as many wait
// states as it lacks. It runs after the waits, which count as wait states and end XNACK clauses. Padding is not
// counted.
#include "scheduler/passes/nops.hpp"

#include <algorithm>

namespace gcnsim::scheduler {
namespace {

// Steps `recent` through the block as it will be, and returns the wait states to put before each item.
std::vector<int> missing_wait_states(const Block& block, isa::RecentInstructions& recent) {
  std::vector<int> missing(block.items.size());
  for (size_t index = 0; index < block.items.size(); ++index) {
    const Item& item = block.items[index];
    if (!item.glued && !block.frozen) missing[index] = recent.missing(item.instruction);
    recent.idle(missing[index]);
    recent.step(item.instruction, item.origin);
  }
  return missing;
}

}  // namespace

void derive_nops(const KernelContext& context, Code& code) {
  // The states point into the items, so nothing is inserted until all are known.
  std::vector<std::vector<int>> missing(code.blocks.size());
  block_entry_states(code, isa::RecentInstructions(context.hazards),
                     [&](uint32_t block, isa::RecentInstructions& recent) {
                       missing[block] = missing_wait_states(code.blocks[block], recent);
                     });
  for (size_t block = 0; block < code.blocks.size(); ++block) {
    std::vector<Item> items;
    for (size_t index = 0; index < missing[block].size(); ++index) {
      for (int left = missing[block][index]; left > 0; left -= kLongestNop) {
        items.push_back(context.builder().nop(std::min(left, kLongestNop)));
      }
      items.push_back(std::move(code.blocks[block].items[index]));
    }
    code.blocks[block].items = std::move(items);
  }
}

}  // namespace gcnsim::scheduler
