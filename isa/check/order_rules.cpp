#include "isa/check/order_rules.hpp"

#include <algorithm>
#include <array>

namespace gcnsim::isa {
namespace {

bool is_vector_access(const PendingOperation& operation) { return counter_of(operation.queue) == kVmCount; }

bool may_replay_at_barrier(const Target& target, const PendingOperation& /*operation*/, const Instruction& next) {
  return needs_drained_counters(target, next);
}

bool writes_lds_at_barrier(const Target& /*target*/, const PendingOperation& operation, const Instruction& next) {
  return next.opcode->control == Control::barrier && operation.writes_lds && operation.queue == Queue::lds;
}

bool loads_lds_at_lds_access(const Target& /*target*/, const PendingOperation& operation, const Instruction& next) {
  return next.opcode->space == Space::lds && next.opcode->access != Access::permute && operation.writes_lds &&
         is_vector_access(operation);
}

bool loads_at_invalidation(const Target& /*target*/, const PendingOperation& operation, const Instruction& next) {
  return next.opcode->access == Access::cache && is_vector_access(operation) && operation.registers.count != 0 &&
         next.opcode->is(Family::invalidates_l1);
}

bool writes_back_at_store(const Target& /*target*/, const PendingOperation& operation, const Instruction& next) {
  const Opcode& opcode = *next.opcode;
  return operation.writes_back && opcode.unit != Unit::lds &&
         (opcode.access == Access::store || opcode.access == Access::atomic);
}

bool stores_at_geometry_done(const Target& /*target*/, const PendingOperation& operation, const Instruction& next) {
  constexpr int kGeometryDoneMessage = 3;
  return next.opcode->control == Control::message && is_vector_access(operation) && operation.writes_memory &&
         next.opcode->is(Mnemonic::s_sendmsg) && (next.immediate & 15) == kGeometryDoneMessage;
}

constexpr auto kOrderRules = std::to_array<OrderRule>({
    {"lds-barrier", "a barrier does not wait for memory, so other waves may miss the write", writes_lds_at_barrier},
    {"xnack-barrier", "with XNACK on, a wave at a barrier cannot replay it, so LLVM always waits",
     may_replay_at_barrier},
    {"lds-load-order", "if they share an address, the LDS instruction may come first", loads_lds_at_lds_access, false},
    {"invalidate-order", "its line may arrive after the invalidation", loads_at_invalidation},
    {"write-back-order", "the store may be seen before the data that it publishes", writes_back_at_store},
    {"gs-done", "GS_DONE must follow every store", stores_at_geometry_done},
});

}  // namespace

std::span<const OrderRule> order_rules() { return kOrderRules; }

const OrderRule* find_order_rule(const Target& target, const PendingOperation& operation, const Instruction& next) {
  if (next.opcode->unit == Unit::valu || next.opcode->unit == Unit::salu) return nullptr;
  const auto* found =
      std::ranges::find_if(kOrderRules, [&](const OrderRule& rule) { return rule.holds(target, operation, next); });
  return found == kOrderRules.end() ? nullptr : found;
}

Severity severity_in(const Target& target, const OrderRule& rule) {
  // Hand-written code loads through barriers, and XNACK is seldom on unless the target says so.
  return rule.holds == may_replay_at_barrier && target.xnack != Feature::on ? Severity::note : Severity::warning;
}

bool needs_drained_counters(const Target& target, const Instruction& next) {
  return next.opcode->control == Control::barrier && !target.features().barrier_backs_off;
}

}  // namespace gcnsim::isa
