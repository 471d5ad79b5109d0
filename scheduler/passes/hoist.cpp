// Compilers sink the load of a kernel argument into the block that uses it, where its latency is then exposed. Such a
// load cannot fault and nothing changes what it reads, so it may run early and on more paths: this moves it to the end
// of its dominator, again and again, while its registers are free all the way and the new place runs not much more
// often.
#include "scheduler/passes/hoist.hpp"

#include <algorithm>

#include "scheduler/analysis/liveness.hpp"
#include "scheduler/analysis/loops.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr double kMostExtraRuns = 2;

bool can_pass(const Item& load, std::span<const Item> items) {
  const isa::Instruction& own = load.instruction;
  return std::ranges::none_of(items, [&](const Item& item) {
    const isa::Instruction& other = item.instruction;
    return item.role == Role::pinned || other.reads.overlaps(own.dst[0].range) ||
           other.writes.overlaps(own.dst[0].range) || other.writes.overlaps(own.scalar_base().range);
  });
}

}  // namespace

bool hoist_argument_loads(const KernelContext& context, Code& code) {
  // On gfx6 and gfx7 a scalar load in flight can spoil a branch on VCCZ.
  const bool guards_vccz =
      context.target().features().scalar_loads_spoil_vccz && std::ranges::any_of(code.blocks, [](const Block& block) {
        return block.body_end() < block.items.size() && block.items.back().instruction.reads.overlaps(kVccPair);
      });
  if (code.entries.size() != 1 || context.memory.has_counted_fence() || guards_vccz) return false;
  const LoopNest nest(code);
  const Liveness liveness(context, code);
  // Results of hoisted loads are live further up than `liveness` knows.
  std::vector<RegisterSet> reserved(code.blocks.size());
  bool moved = false;
  for (uint32_t index = code.blocks.size(); index-- > 0;) {
    const uint32_t above = nest.immediate_dominator(index).value_or(index);
    if (above >= index) continue;
    Block& block = code.blocks[index];
    Block& dominator = code.blocks[above];
    const auto between = blocks_between(code, above, index);
    const bool ends_pinned = !dominator.items.empty() && dominator.items.back().role == Role::pinned;
    if (!between || ends_pinned || block.weight == 0 || dominator.weight > kMostExtraRuns * block.weight) continue;
    for (size_t position = 0; position < block.items.size(); ++position) {
      const Item& load = block.items[position];
      if (load.role != Role::movable || !context.memory.provenance().is_speculable(load.origin)) continue;
      const isa::RegisterRange result = load.instruction.dst[0].range;
      const bool free = !intersects(liveness.out(above).active | reserved[above], result) &&
                        can_pass(load, std::span(block.items).first(position)) &&
                        can_pass(load, std::span(dominator.items).subspan(dominator.body_end())) &&
                        std::ranges::all_of(*between, [&](uint32_t other) {
                          return can_pass(load, code.blocks[other].items) && !intersects(reserved[other], result);
                        });
      if (!free) continue;
      add(reserved[above], result);
      for (const uint32_t other : *between) add(reserved[other], result);
      dominator.items.insert(dominator.items.begin() + dominator.body_end(), load);
      block.items.erase(block.items.begin() + position--);
      moved = true;
    }
  }
  return moved;
}

}  // namespace gcnsim::scheduler
