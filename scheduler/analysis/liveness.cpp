// Backward liveness, dword by dword. A vector write reaches only the lanes that EXEC has on, so the others are tracked
// apart: a write never ends their life, and a change of EXEC moves lanes between the two kinds. Nothing is live when a
// kernel ends. When a snippet does, every register that it names is, since its registers are its result.
#include "scheduler/analysis/liveness.hpp"

#include <algorithm>
#include <utility>

#include "isa/operand_flow.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

const RegisterSet kVectorRegisters = ~RegisterSet() << isa::kFirstVgpr;

Live live_at_end(const KernelContext& context) {
  Live live;
  if (!isa::ends_with_live_registers(context.program, context.kernel)) return live;
  for (const isa::Instruction& instruction : context.program.code) {
    add(live.active, instruction.reads);
    add(live.active, instruction.writes);
  }
  add(live.active, {isa::kSgprLimit, isa::kScalarCount - isa::kSgprLimit});
  live.inactive = live.active & kVectorRegisters;
  return live;
}

}  // namespace

RegisterSet touched_by(const Item& item) {
  RegisterSet set;
  add(set, item.instruction.reads);
  add(set, item.instruction.writes);
  return set;
}

bool share_registers(const Item& one, const Item& other, const RegisterSet& ignored) {
  const auto writes_into = [&](const Item& writer, const Item& user) {
    const RegisterSet touched = touched_by(user) & ~ignored;
    return std::ranges::any_of(writer.instruction.writes,
                               [&](isa::RegisterRange own) { return intersects(touched, own); });
  };
  return writes_into(one, other) || writes_into(other, one);
}

void Live::join(const Live& other) {
  active |= other.active;
  inactive |= other.inactive;
}

void Live::step_back(const isa::Instruction& instruction, bool all_lanes) {
  if (touches_any_register(instruction)) {
    active.set();
    inactive = kVectorRegisters;
    return;
  }
  if (writes_exec(instruction)) {
    active |= inactive;
    if (!narrows_exec(instruction)) inactive = active & kVectorRegisters;
  }
  if (all_lanes) active |= std::exchange(inactive, {});
  for (const isa::RegisterRange range : instruction.writes) {
    for (int reg = range.first; reg < range.end(); ++reg) active.reset(reg);
  }
  const bool reads_inactive = !all_lanes && crosses_lanes(instruction);
  for (const isa::RegisterRange range : instruction.reads) {
    add(active, range);
    if (reads_inactive && range.is_vector()) add(inactive, range);
  }
}

Liveness::Liveness(const KernelContext& context, const Code& code)
    : at_end_(live_at_end(context)), in_(code.blocks.size()), out_(code.blocks.size()) {
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t index = code.blocks.size(); index-- > 0;) {
      const Block& block = code.blocks[index];
      Live live = block.may_finish ? at_end_ : Live{};
      for (const uint32_t successor : block.successors) live.join(in_[successor]);
      out_[index] = live;
      for (size_t item = block.items.size(); item-- > 0;) {
        live.step_back(block.items[item].instruction, context.runs_on_all_lanes(block.items[item]));
      }
      changed |= live.active != in_[index].active || live.inactive != in_[index].inactive;
      in_[index] = live;
    }
  }
}

}  // namespace gcnsim::scheduler
