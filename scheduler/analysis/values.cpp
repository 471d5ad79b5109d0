// Names the values in a run of items, so that renaming and pipelining can reason about data and choose registers last.
// Operands of instructions that look across lanes are mostly fixed, since a new register would differ in the lanes that
// are off, and so are those of pinned items. Only numbered SGPRs and VGPRs ever move.
#include "scheduler/analysis/values.hpp"

#include <algorithm>

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {

bool is_general(isa::Register reg) {
  return reg < isa::kSgprLimit || (reg >= isa::kFirstVgpr && reg < isa::kFirstAgpr);
}

ValueId ValueTable::add(Value value) {
  value.fixed |= !is_general(value.reg);
  values_.push_back(value);
  const auto id = static_cast<ValueId>(values_.size() - 1);
  groups_.make_set(id);
  alignments_.push_back(1);
  return id;
}

ValueId ValueTable::current(isa::Register reg) {
  if (current_[reg] == kNoValue) current_[reg] = add({.reg = reg});
  return current_[reg];
}

bool ValueTable::can_take_other_registers(const Item& item, isa::RegisterRange range) const {
  const isa::Instruction& instruction = item.instruction;
  const isa::Timing timing = instruction.opcode->timing;
  if (item.role == Role::pinned || instruction.opcode->space == isa::Space::image) return false;
  if (!is_general(range.first)) return false;
  if (!context_.builder().can_rebuild(item)) return false;
  if (!range.is_vector()) return true;
  // With no lane off, the factors of an MFMA are values like any other. Its sums must not partly overlap, so they stay.
  if (timing == isa::Timing::matrix && context_.runs_on_all_lanes(item)) {
    return !range.overlaps(instruction.dst[0].range) && !range.overlaps(instruction.src[2].range);
  }
  // gfx90a cannot take a 64-bit shift's amount from every register.
  const bool is_shift_amount =
      context_.target().features().shift64_bug && timing == isa::Timing::integer64 && range.count == 1;
  return !crosses_lanes(instruction) && timing != isa::Timing::swap && timing != isa::Timing::quad_sad &&
         !is_shift_amount;
}

ValuedItem ValueTable::follow(const Item& item, int position) {
  ValuedItem valued{item};
  for (const isa::RegisterRange range : item.instruction.reads) {
    for (int reg = range.first; reg < range.end(); ++reg) {
      valued.reads.push_back(current(reg));
      values_[valued.reads.back()].fixed |= !can_take_other_registers(item, range);
    }
  }
  for (const isa::RegisterRange range : item.instruction.writes) {
    for (int reg = range.first; reg < range.end(); ++reg) {
      current_[reg] = add({.reg = static_cast<isa::Register>(reg),
                           .writer = position,
                           .fixed = !can_take_other_registers(item, range)});
      valued.writes.push_back(current_[reg]);
    }
  }
  return valued;
}

void ValueTable::unite(ValueId first, ValueId second) {
  const int needed = std::max(alignments_[group_of(first)], alignments_[group_of(second)]);
  groups_.union_set(first, second);
  alignments_[group_of(first)] = needed;
}

void ValueTable::group_operands(const ValuedItem& item) {
  const isa::Instruction& instruction = item.item.instruction;
  const auto group = [&](std::span<const ValueId> operand) {
    if (operand.size() < 2) return;
    for (const ValueId id : operand) unite(operand.front(), id);
    const bool is_vector = values_[operand.front()].reg >= isa::kFirstVgpr;
    const int needed =
        is_vector ? (context_.target().features().unified_registers ? 2 : 1) : (operand.size() == 2 ? 2 : 4);
    int& alignment = alignments_[group_of(operand.front())];
    alignment = std::max(alignment, needed);
  };
  for_each_range(instruction.reads, item.reads, group);
  for_each_range(instruction.writes, item.writes, group);
  if (!instruction.keeps_destination) return;
  for (const ValueId written : item.writes) {
    for (const ValueId read : item.reads) {
      if (values_[read].reg == values_[written].reg && is_general(values_[read].reg)) unite(read, written);
    }
  }
}

std::vector<std::vector<ValueId>> ValueTable::groups() {
  std::vector<std::vector<ValueId>> members(size());
  for (ValueId id = 0; id < std::ssize(values_); ++id) members[group_of(id)].push_back(id);
  std::erase_if(members, [](const std::vector<ValueId>& group) { return group.empty(); });
  std::ranges::sort(members);
  return members;
}

Item relocated(const KernelContext& context, const ValuedItem& item,
               const std::function<isa::Register(ValueId)>& place) {
  const isa::Instruction& old = item.item.instruction;
  const auto map_of = [&](const isa::RegisterList& list, const std::vector<ValueId>& values) -> Builder::RegisterMap {
    return [&](isa::Register reg) {
      size_t first = 0;
      for (const isa::RegisterRange range : list) {
        if (range.contains(reg)) return place(values[first + reg - range.first]);
        first += range.count;
      }
      return reg;
    };
  };
  const auto read = map_of(old.reads, item.reads);
  const auto written = map_of(old.writes, item.writes);
  const auto moves = [](const isa::RegisterList& list, const Builder::RegisterMap& map) {
    return std::ranges::any_of(list, [&](isa::RegisterRange range) { return map(range.first) != range.first; });
  };
  return moves(old.reads, read) || moves(old.writes, written) ? context.builder().renamed(item.item, written, read)
                                                              : item.item;
}

}  // namespace gcnsim::scheduler
