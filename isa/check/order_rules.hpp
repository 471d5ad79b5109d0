#pragma once

#include <span>
#include <string_view>

#include "isa/check/pending.hpp"

namespace gcnsim::isa {

// An operation that should be complete before an instruction issues, though the two share no register.
struct OrderRule {
  std::string_view name;
  std::string_view risk;  // what goes wrong otherwise
  bool (*holds)(const Target&, const PendingOperation&, const Instruction& next);
  // Whether a missing wait is always wrong. Otherwise it depends on addresses, and tuned code leaves it out on purpose.
  bool is_repaired = true;
};

std::span<const OrderRule> order_rules();

// The first rule by which `operation` should be complete before `next`, or null.
const OrderRule* find_order_rule(const Target& target, const PendingOperation& operation, const Instruction& next);

// A warning, or a note: then the scheduler keeps the order where the input has it, but does not add it.
Severity severity_in(const Target& target, const OrderRule& rule);

// Whether every operation should be complete before `next`, as LLVM has it at every barrier before gfx90a.
bool needs_drained_counters(const Target& target, const Instruction& next);

}  // namespace gcnsim::isa
