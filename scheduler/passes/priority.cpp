// s_setprio changes no result, only which wave of a SIMD issues first. A wave that has the matrix unit should keep it
// until its MFMAs are out, while the others load. Whether that pays is left to the evaluator.
#include "scheduler/passes/priority.hpp"

#include <algorithm>

#include "scheduler/passes/reorder.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr double kHotShare = 0.25;  // of the heaviest block's weight
constexpr int kFewestInARun = 4;

bool sets_priority(const Item& item) { return item.instruction.opcode->control == isa::Control::set_priority; }

// A run ends at a barrier, and at whatever may not move.
bool ends_run_of_mfmas(const Item& item) {
  return item.role == Role::pinned || item.role == Role::terminator ||
         item.instruction.opcode->control == isa::Control::barrier;
}

}  // namespace

bool remove_priorities(const KernelContext& context, Code& code) {
  size_t removed = 0;
  for (Block& block : code.blocks) {
    if (block.frozen) continue;
    removed += std::erase_if(block.items, [&](const Item& item) {
      return sets_priority(item) && !item.glued && !context.source.is_pinned(item.origin) &&
             !context.is_kept(item.origin);
    });
  }
  return removed != 0;
}

bool place_priorities(const KernelContext& context, Code& code) {
  const auto has_priority = [](const Block& block) { return std::ranges::any_of(block.items, sets_priority); };
  if (std::ranges::any_of(code.blocks, has_priority)) return false;
  const double heaviest = std::ranges::max(code.blocks, {}, &Block::weight).weight;
  bool placed = false;
  for (Block& block : code.blocks) {
    if (block.frozen || block.weight < kHotShare * heaviest) continue;
    const auto is_mfma = [](const Item& item) { return item.instruction.passes != 0; };
    // From the back, so that an insertion moves nothing that is still to be looked at.
    for (auto end = std::ssize(block.items); end > 0;) {
      const auto from = std::make_reverse_iterator(block.items.begin() + end);
      const auto stop = std::find_if(from, block.items.rend(), ends_run_of_mfmas);
      end = block.items.rend() - stop - 1;
      if (std::count_if(from, stop, is_mfma) < kFewestInARun) continue;
      const auto first = std::find_if(stop.base(), from.base(), is_mfma) - block.items.begin();
      block.items.insert(std::find_if(from, stop, is_mfma).base(), context.builder().priority(0));
      block.items.insert(block.items.begin() + first, context.builder().priority(1));
      placed = true;
    }
  }
  if (placed) finish(context, code);
  return placed;
}

}  // namespace gcnsim::scheduler
