// Derives s_waitcnt over the whole control-flow graph with the checker's counter rules. What may be in flight flows
// forward to a fixed point, and each instruction gets the weakest wait that completes the results that it touches and
// the operations that memory order puts before it. Waits that the search planned are kept where they complete
// something, and a derived wait next to one joins it. A path that cannot really be taken still counts.
#include "scheduler/passes/waits.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "isa/check/order_rules.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

void strengthen(isa::Counts& counts, isa::Counts other) {
  for (int counter = 0; counter < isa::kCounterCount; ++counter)
    counts[counter] = std::min(counts[counter], other[counter]);
}

class WaitDeriver {
 public:
  explicit WaitDeriver(const KernelContext& context)
      : context_(context), limits_(isa::counter_limits(context.target().generation)) {}

  // Steps `pending` through the block as it will be, and appends that to `result` if there is one.
  void walk(const Block& block, isa::PendingOperations& pending, std::vector<Item>* result) const {
    isa::Counts counts = limits_;
    Role role = Role::derived;
    const auto flush = [&] {
      counts = useful_part(counts, pending);
      pending.wait(counts);
      if (result != nullptr && counts != limits_) result->push_back(context_.builder().wait(counts, role));
      counts = limits_;
      role = Role::derived;
    };
    const size_t body_end = block.body_end();
    for (size_t index = 0; index < block.items.size(); ++index) {
      const Item& item = block.items[index];
      if (item.role == Role::planned) {
        strengthen(counts, counts_of(context_.target(), item));
        role = Role::planned;
      }
      if (item.is_filler()) continue;
      if (!item.glued && !block.frozen) {
        strengthen(counts, needed_by(block, index, pending));
        if (index == body_end) strengthen(counts, needed_at_exit(block, pending));
        flush();
      }
      pending.step(item.instruction, context_.memory.numbers().of(item.origin), context_.memory.flat_reach());
      if (result != nullptr) result->push_back(item);
    }
    if (body_end == block.items.size()) strengthen(counts, needed_at_exit(block, pending));
    flush();
    if (block.drains) pending.wait({0, 0, 0});
  }

 private:
  // By the item and by those that are glued to it.
  isa::Counts needed_by(const Block& block, size_t index, const isa::PendingOperations& pending) const {
    isa::Counts counts = limits_;
    for (size_t next = index; next < block.items.size() && (next == index || block.items[next].glued); ++next) {
      const Item& item = block.items[next];
      strengthen(counts, pending.required(item.instruction));
      for (const isa::PendingOperation& operation : pending.operations()) {
        if (is_ordered_before(operation, item)) isa::PendingOperations::require(operation, counts);
      }
    }
    return counts;
  }

  bool is_ordered_before(const isa::PendingOperation& operation, const Item& item) const {
    if (operation.queue == isa::Queue::store_data) return false;
    const isa::OrderRule* rule = isa::find_order_rule(context_.target(), operation, item.instruction);
    return (rule != nullptr && rule->is_repaired &&
            isa::severity_in(context_.target(), *rule) != isa::Severity::note) ||
           context_.memory.must_complete(operation.ids, item);
  }

  isa::Counts needed_at_exit(const Block& block, const isa::PendingOperations& pending) const {
    isa::Counts counts = limits_;
    for (const LoopEntry& loop : block.settles) {
      for (const isa::PendingOperation& operation : pending.operations()) {
        const auto feeds_loop = [&](uint32_t number) {
          const uint32_t load = context_.memory.numbers().instruction(number);
          return load < loop.loop_begin && intersects(loop.touched, context_.program.code[load].dst[0].range);
        };
        if (operation.registers.count != 0 && operation.queue != isa::Queue::store_data &&
            (operation.ids - context_.memory.in_flight_at(loop.target)).any_of(feeds_loop)) {
          isa::PendingOperations::require(operation, counts);
        }
      }
    }
    return counts;
  }

  // The weakest wait that completes the same operations.
  isa::Counts useful_part(isa::Counts counts, const isa::PendingOperations& pending) const {
    isa::Counts useful = limits_;
    for (const isa::PendingOperation& operation : pending.operations()) {
      const isa::Counter counter = isa::counter_of(operation.queue);
      if (counts[counter] <= operation.younger) useful[counter] = std::min(useful[counter], operation.younger);
    }
    return useful;
  }

  const KernelContext& context_;
  isa::Counts limits_;
};

}  // namespace

void mark_inner_barriers(const KernelContext& context, Code& code) {
  std::vector<bool> starts_with_store(code.blocks.size());  // on some path, before any barrier
  for (bool changed = true; std::exchange(changed, false);) {
    for (size_t index = code.blocks.size(); index-- > 0;) {
      Block& block = code.blocks[index];
      bool stores = std::ranges::any_of(block.successors, [&](uint32_t next) { return starts_with_store[next]; });
      for (Item& item : std::views::reverse(block.items)) {
        if (is_barrier(item.instruction)) item.precedes_barrier = !std::exchange(stores, false);
        stores |= context.memory.provenance().publishes(item.instruction, item.origin);
      }
      changed |= stores != starts_with_store[index];
      starts_with_store[index] = stores;
    }
  }
}

void derive_waits(const KernelContext& context, Code& code) {
  const WaitDeriver deriver(context);
  auto states = block_entry_states(
      code, isa::PendingOperations(context.target().generation, isa::PendingOperations::Purpose::derive),
      [&](uint32_t block, isa::PendingOperations& pending) { deriver.walk(code.blocks[block], pending, nullptr); });
  for (size_t block = 0; block < code.blocks.size(); ++block) {
    std::vector<Item> items;
    deriver.walk(code.blocks[block], *states[block], &items);
    code.blocks[block].items = std::move(items);
  }
}

}  // namespace gcnsim::scheduler
