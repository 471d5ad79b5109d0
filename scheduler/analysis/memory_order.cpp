// Decides which orders between memory instructions a schedule must keep. Assembly does not say which waits are fences,
// so a field of a wait counts as one unless it is seen to serve registers: something between it and the next memory
// instruction touches a result that it completed. A fence stays as it is. Other waits are derived afresh, but a fence
// may hide in them too, so what they completed stays complete before every instruction that could tell: synchronising
// ones, stores after stores, and accesses that alias from another queue. An acquire that left no sequence in the code,
// as between two plain loads of one workgroup, cannot be seen here; users pin such code.
#include "scheduler/analysis/memory_order.hpp"

#include <algorithm>
#include <array>

#include "isa/address_bounds.hpp"
#include "isa/check/in_flight.hpp"
#include "isa/check/order_rules.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr uint32_t kFarthestUse = 400;  // in instructions, from a wait

bool is_memory_event(const isa::Instruction& instruction) {
  return uses_memory(instruction) || synchronises(instruction);
}

}  // namespace

MemoryOrder::MemoryOrder(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow,
                         bool no_alias)
    : program_(program),
      provenance_(program, kernel, flow, no_alias),
      lds_ranges_(program, kernel, flow),
      flat_reach_(isa::possible_flat_reach(program, kernel, flow)),
      numbers_(program, flow) {
  const auto step = [&](uint32_t index, isa::PendingOperations& pending) {
    pending.step(program.code[index], numbers_.of(index), flat_reach_);
  };
  isa::follow_operations(program, flow, step, [&](const isa::Block& block, uint32_t index, const auto& pending) {
    if (is_wait(program.code[index])) fences_[index] = find_fence(index, block, pending);
    has_barrier_ |= is_barrier(program.code[index]);
    if (program.code[index].target <= index) last_backward_branch_ = std::max(last_backward_branch_, index);
    const bool has_changed =
        index == block.begin || is_wait(program.code[index - 1]) || numbers_.of(index - 1) != isa::kNoInstruction;
    if (has_changed) sets_.push_back(pending.in_flight());
    if (!sets_.back().empty()) in_flight_[index] = sets_.size() - 1;
  });
  const isa::Counts limits = isa::counter_limits(program.target.generation);
  for (const auto& [index, fence] : fences_) {
    for (int counter = 0; counter < isa::kCounterCount; ++counter) {
      has_counted_fence_ |= fence[counter] != 0 && fence[counter] < limits[counter];
    }
  }
}

isa::Counts MemoryOrder::find_fence(uint32_t wait, const isa::Block& block,
                                    const isa::PendingOperations& pending) const {
  const isa::Generation generation = program_.target.generation;
  const isa::Counts counts = isa::decode_wait(generation, program_.code[wait].immediate);
  std::array<bool, isa::kCounterCount> serves_registers{};
  bool reaches_memory = false;
  for (uint32_t index = wait + 1; index < std::min(block.end, wait + kFarthestUse) && !reaches_memory; ++index) {
    for (const isa::Conflict& conflict : pending.conflicts(program_.code[index])) {
      serves_registers[isa::counter_of(conflict.operation.queue)] |=
          isa::completes(generation, counts, conflict.operation);
    }
    reaches_memory = is_memory_event(program_.code[index]);
  }
  const bool stays_in_sight =
      !reaches_memory && block.end <= wait + kFarthestUse && !block.may_finish &&
      (block.exit == isa::Exit::falls_through || block.exit == isa::Exit::conditional || block.exit == isa::Exit::jump);
  isa::Counts fence = isa::counter_limits(generation);
  for (const isa::PendingOperation& operation : pending.operations()) {
    if (!isa::completes(generation, counts, operation)) continue;
    const isa::Counter counter = isa::counter_of(operation.queue);
    // No register asks for a count that reaches exactly as far as a store.
    const bool aims_at_store = operation.registers.count == 0 && operation.younger == counts[counter];
    const auto does_more = [&](uint32_t number) {
      return !is_reorderable_load(program_.code[numbers_.instruction(number)]);
    };
    if (aims_at_store || (!serves_registers[counter] && (!stays_in_sight || operation.ids.any_of(does_more)))) {
      fence[counter] = counts[counter];
    }
  }
  return fence;
}

const isa::OperationSet& MemoryOrder::in_flight_at(uint32_t instruction) const {
  const auto found = in_flight_.find(instruction);
  return sets_[found == in_flight_.end() ? 0 : found->second];
}

bool MemoryOrder::is_unordered_load(uint32_t origin) const {
  return is_reorderable_load(program_.code[origin]) &&
         (provenance_.is_constant(origin) || provenance_.is_invariant(origin));
}

bool MemoryOrder::is_early_load(uint32_t origin) const {
  return has_barrier_ && origin != isa::kNoInstruction && provenance_.is_early(origin);
}

bool MemoryOrder::share_a_queue(const isa::Instruction& first, const isa::Instruction& second) const {
  const auto in_order = [&](const isa::Instruction& access) {
    return access.opcode->unit != isa::Unit::smem &&
           (access.opcode->space != isa::Space::flat || flat_reach_ == isa::FlatReach::global);
  };
  return first.opcode->unit == second.opcode->unit && in_order(first) && in_order(second);
}

Ordering MemoryOrder::ordering(const Item& first, const Item& second, bool in_any_trips) const {
  const isa::Instruction& a = first.instruction;
  const isa::Instruction& b = second.instruction;
  const bool fenced = first.role == Role::fence || second.role == Role::fence;
  if (!(first.role == Role::fence || is_memory_event(a)) || !(second.role == Role::fence || is_memory_event(b))) {
    return Ordering::none;
  }
  if (has_counted_fence_) return Ordering::synchronisation;
  if (is_reorderable_load(a) && is_reorderable_load(b)) return Ordering::none;
  if (is_unordered_load(first.origin) || is_unordered_load(second.origin)) return Ordering::none;
  if ((first.role == Role::fence || is_barrier(a)) && is_early_load(second.origin)) return Ordering::none;
  if (fenced || synchronises(a) || synchronises(b)) return Ordering::synchronisation;
  if (second.is_guarded && (in_any_trips || second.trip > first.trip) && isa::bytes_reached(a)) return Ordering::none;
  const std::optional<int> trips_apart = in_any_trips ? std::nullopt : std::optional(second.trip - first.trip);
  if (first.is_ranged && second.is_ranged && writes_memory(a) != writes_memory(b) &&
      lds_ranges_.are_apart(first.origin, second.origin, trips_apart)) {
    return Ordering::none;
  }
  if (provenance_.may_alias(first.origin, second.origin)) return Ordering::alias;
  return writes_memory(a) && writes_memory(b) ? Ordering::stores : Ordering::none;
}

bool MemoryOrder::must_complete(uint32_t first, const Item& second) const {
  return observes_memory(second) && !in_flight_at(second.origin).contains(numbers_.of(first)) &&
         stays_complete(first, second);
}

bool MemoryOrder::must_complete(const isa::OperationSet& operations, const Item& second) const {
  return observes_memory(second) && (operations - in_flight_at(second.origin)).any_of([&](uint32_t number) {
    return stays_complete(numbers_.instruction(number), second);
  });
}

bool MemoryOrder::observes_memory(const Item& item) const {
  if (item.role == Role::pinned) return !is_wait(item.instruction) && !is_nop(item.instruction);
  return is_memory_event(item.instruction) && !is_unordered_load(item.origin);
}

// Given that the input has the first complete before the second.
bool MemoryOrder::stays_complete(uint32_t first, const Item& second) const {
  const isa::Instruction& a = program_.code[first];
  const isa::Instruction& b = second.instruction;
  if (second.role == Role::pinned || isa::needs_drained_counters(program_.target, b)) return true;
  if ((is_reorderable_load(a) && is_reorderable_load(b)) || is_unordered_load(first)) return false;
  if (is_barrier(b) && is_early_load(first)) {
    const bool has_passed = first > second.origin && second.origin > last_backward_branch_;
    if (second.precedes_barrier || has_passed) return false;
  }
  if (synchronises(a) || synchronises(b)) return true;
  if (!share_a_queue(a, b) && provenance_.may_alias(first, second.origin)) return true;
  // The second store may be a flag that publishes the first.
  return writes_memory(a) && writes_memory(b) && first != second.origin &&
         !(provenance_.is_restricted(first) && provenance_.is_restricted(second.origin));
}

}  // namespace gcnsim::scheduler
