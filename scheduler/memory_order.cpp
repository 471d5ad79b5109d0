// Decides which orders between memory instructions a schedule must keep. Assembly does not say which waits are fences,
// so a wait counts as one unless it is seen to serve registers: something between it and the next memory instruction
// touches a result that it completed. A fence stays as it is. Other waits are derived afresh, but a fence may hide in
// them too, so what they completed stays complete before every instruction that could tell: synchronising ones, stores
// after stores, and accesses that alias from another queue. An acquire that left no trace in the code, as between two
// plain loads of one workgroup, cannot be seen here; users pin such code.
#include "scheduler/memory_order.hpp"

#include <algorithm>

#include "isa/data_flow.hpp"
#include "scheduler/effects.hpp"

namespace gcnsim::scheduler {
namespace {

bool is_memory_event(const isa::Instruction& instruction) {
  return uses_memory(instruction) || synchronises(instruction);
}

}  // namespace

MemoryOrder::MemoryOrder(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow,
                         bool no_alias)
    : program_(program),
      provenance_(program, kernel, flow, no_alias),
      flat_reach_(isa::possible_flat_reach(program, kernel, flow)) {
  const isa::Generation generation = program.target.generation;
  const auto walk = [&](const isa::Block& block, isa::PendingOperations& pending, auto visit) {
    for (uint32_t index = block.begin; index < block.end; ++index) {
      visit(index);
      pending.step(program.code[index], index, flat_reach_);
    }
    if (block.exit == isa::Exit::unknown_call) pending.wait({0, 0, 0});
  };
  auto states = isa::solve_forward(flow, isa::PendingOperations(generation, isa::PendingOperations::Purpose::derive),
                                   [&](uint32_t block, isa::PendingOperations& pending) {
                                     walk(flow.blocks()[block], pending, [&](uint32_t index) {
                                       has_cache_operation_ |= program.code[index].opcode->access == isa::Access::cache;
                                     });
                                   });
  for (size_t number = 0; number < states.size(); ++number) {
    const isa::Block& block = flow.blocks()[number];
    isa::PendingOperations& pending = *states[number];
    walk(block, pending, [&](uint32_t index) {
      if (is_wait(program.code[index])) wait_uses_[index] = classify_wait(index, block, pending);
      if (pending.operations().empty()) return;
      std::vector<uint32_t>& ids = pending_[index];
      for (const isa::PendingOperation& operation : pending.operations()) {
        if (operation.queue != isa::Queue::store_data) ids.push_back(operation.id);
      }
      std::ranges::sort(ids);
    });
  }
  const isa::Counts limits = isa::counter_limits(generation);
  for (const auto& [index, use] : wait_uses_) {
    for (int counter = 0; counter < isa::kCounterCount; ++counter) {
      has_counted_fence_ |= use.fence[counter] != 0 && use.fence[counter] < limits[counter];
    }
  }
}

MemoryOrder::WaitUse MemoryOrder::classify_wait(uint32_t wait, const isa::Block& block,
                                                const isa::PendingOperations& pending) const {
  const isa::Counts limits = isa::counter_limits(program_.target.generation);
  const isa::Counts counts = isa::decode_wait(program_.target.generation, program_.code[wait].immediate);
  const auto completes = [&](const isa::PendingOperation& operation) {
    const isa::Counter counter = isa::counter_of(operation.queue);
    return counts[counter] < limits[counter] && counts[counter] <= operation.younger;
  };
  WaitUse use{.fence = limits, .idle = true};
  bool only_loads = true;
  for (const isa::PendingOperation& operation : pending.operations()) {
    if (!completes(operation)) continue;
    use.idle = false;
    only_loads &= is_plain_load(program_.code[operation.id]);
    // No register asks for a count that reaches exactly as far as a store.
    const isa::Counter counter = isa::counter_of(operation.queue);
    if (operation.registers.count == 0 && operation.younger == counts[counter]) use.fence[counter] = counts[counter];
  }
  // Cache operations are in no queue, though waits are written for them.
  if (use.idle) return {.fence = has_cache_operation_ ? counts : limits, .idle = true};

  bool reaches_memory = false;
  for (uint32_t index = wait + 1; index < block.end && !reaches_memory; ++index) {
    const isa::Instruction& next = program_.code[index];
    for (const isa::Conflict& conflict : pending.conflicts(next)) {
      if (completes(conflict.operation)) return use;
    }
    reaches_memory = is_memory_event(next);
  }
  const bool leaves = block.may_finish || block.exit == isa::Exit::returns || block.exit == isa::Exit::call ||
                      block.exit == isa::Exit::unknown_call;
  if (reaches_memory || leaves || !only_loads) use.fence = counts;
  return use;
}

bool MemoryOrder::was_pending(uint32_t operation, uint32_t instruction) const {
  const auto found = pending_.find(instruction);
  return found != pending_.end() && std::ranges::binary_search(found->second, operation);
}

bool MemoryOrder::is_unordered_load(uint32_t origin) const {
  return is_plain_load(program_.code[origin]) && (provenance_.is_constant(origin) || provenance_.is_invariant(origin));
}

bool MemoryOrder::share_a_queue(const isa::Instruction& first, const isa::Instruction& second) const {
  const auto in_order = [&](const isa::Instruction& access) {
    return access.opcode->unit != isa::Unit::smem &&
           (access.opcode->space != isa::Space::flat || flat_reach_ == isa::FlatReach::global);
  };
  return first.opcode->unit == second.opcode->unit && in_order(first) && in_order(second);
}

Ordering MemoryOrder::ordering(const Item& first, const Item& second) const {
  const isa::Instruction& a = first.instruction;
  const isa::Instruction& b = second.instruction;
  const bool fenced = first.role == Role::fence || second.role == Role::fence;
  if (!(first.role == Role::fence || is_memory_event(a)) || !(second.role == Role::fence || is_memory_event(b))) {
    return Ordering::none;
  }
  if (has_counted_fence_) return Ordering::synchronisation;
  if (is_plain_load(a) && is_plain_load(b)) return Ordering::none;
  if (is_unordered_load(first.origin) || is_unordered_load(second.origin)) return Ordering::none;
  if (fenced || synchronises(a) || synchronises(b)) return Ordering::synchronisation;
  if (provenance_.may_alias(first.origin, second.origin)) return Ordering::alias;
  return writes_memory(a) && writes_memory(b) ? Ordering::stores : Ordering::none;
}

bool MemoryOrder::must_complete(uint32_t first, const Item& second) const {
  const isa::Instruction& a = program_.code[first];
  const isa::Instruction& b = second.instruction;
  if (second.role == Role::pinned) return !is_wait(b) && !is_nop(b) && !was_pending(first, second.origin);
  if (!is_memory_event(b) || (is_plain_load(a) && is_plain_load(b))) return false;
  if (is_unordered_load(first) || is_unordered_load(second.origin) || was_pending(first, second.origin)) return false;
  if (synchronises(a) || synchronises(b)) return true;
  if (!share_a_queue(a, b) && provenance_.may_alias(first, second.origin)) return true;
  // The second store may be a flag that publishes the first.
  return writes_memory(a) && writes_memory(b) && first != second.origin &&
         !(provenance_.is_restricted(first) && provenance_.is_restricted(second.origin));
}

}  // namespace gcnsim::scheduler
