// Names the values in a run of items, so that renaming and pipelining can reason about data and choose registers last.
// Operands of instructions that look across lanes are mostly fixed, since a new register would differ in the lanes that
// are off, and so are those of pinned items. Of the named registers, only VCC ever moves.
#include "scheduler/analysis/values.hpp"

#include <algorithm>

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {

bool is_general(isa::Register reg) { return reg < isa::kSgprLimit || reg >= isa::kFirstVgpr; }

std::optional<isa::RegisterRange> take_sgprs(RegisterSet& taken, const isa::RegisterCounts& budget, uint8_t count) {
  for (isa::RegisterRange range{0, count}; range.end() <= static_cast<int>(budget.sgprs); range.first += count) {
    if (intersects(taken, range)) continue;
    add(taken, range);
    return range;
  }
  return std::nullopt;
}

std::optional<isa::RegisterRange> take_vgpr(RegisterSet& taken, const isa::RegisterCounts& budget) {
  for (isa::Register reg = isa::kFirstVgpr; reg < isa::kFirstVgpr + budget.vgprs; ++reg) {
    if (taken[reg]) continue;
    taken.set(reg);
    return isa::RegisterRange{reg, 1};
  }
  return std::nullopt;
}

ValueId ValueTable::add(Value value) {
  value.fixed |= !is_general(value.reg) && !(moves_vcc_ && kVccPair.contains(value.reg));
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
  if (range == kVccPair && moves_vcc_) {
    return !uses_memory(instruction) && context_.builder().can_rebuild(item) && context_.builder().can_leave_vcc(item);
  }
  if (!is_general(range.first)) return false;
  if (range.first >= isa::kFirstAgpr && !context_.target().features().unified_registers) return false;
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

// Loaded and stored data and an MFMA's factors may lie in either file, but two data operands must lie in the same.
bool ValueTable::can_take_agprs(const isa::Instruction& instruction, isa::RegisterRange range) const {
  if (!context_.target().features().unified_registers || !range.is_vector()) return false;
  if (instruction.passes != 0) {
    return !instruction.opcode->is(isa::Family::sparse_matrix) && !instruction.is_scaled() &&
           (range == instruction.src[0].range || range == instruction.src[1].range);
  }
  const isa::Access access = instruction.opcode->access;
  if (instruction.opcode->space == isa::Space::image || instruction.keeps_destination) return false;
  if (access == isa::Access::load) return range == instruction.dst[0].range;
  return access == isa::Access::store && range == instruction.store_data().range &&
         !instruction.opcode->has(isa::kTwoAddresses);
}

ValuedItem ValueTable::follow(const Item& item, int position, const RegisterSet& kept) {
  ValuedItem valued{item};
  for (const isa::RegisterRange range : item.instruction.reads) {
    for (int reg = range.first; reg < range.end(); ++reg) {
      valued.reads.push_back(current(reg));
      values_[valued.reads.back()].fixed |= !can_take_other_registers(item, range);
      const bool is_address = uses_memory(item.instruction) && range.overlaps(item.instruction.vector_address().range);
      values_[valued.reads.back()].fits_agpr &= !is_address && can_take_agprs(item.instruction, range);
    }
  }
  for (const isa::RegisterRange range : item.instruction.writes) {
    for (int reg = range.first; reg < range.end(); ++reg) {
      if (kept[reg]) valued.kept.push_back(current(reg));
      current_[reg] = add({.reg = static_cast<isa::Register>(reg),
                           .writer = position,
                           .fixed = !can_take_other_registers(item, range),
                           .fits_agpr = can_take_agprs(item.instruction, range)});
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
  for (const ValueId old : item.kept) {
    unite(old, *std::ranges::find(item.writes, values_[old].reg, [&](ValueId id) { return values_[id].reg; }));
  }
  if (!instruction.keeps_destination) return;
  for (const ValueId written : item.writes) {
    for (const ValueId read : item.reads) {
      if (values_[read].reg == values_[written].reg && is_general(values_[read].reg)) unite(read, written);
    }
  }
}

std::vector<int> ValueTable::shifts_for(std::span<const ValueId> group, int lowest, int highest,
                                        const isa::RegisterCounts& budget) {
  const int step = alignment(group_of(group.front()));
  std::vector<int> shifts;
  const auto add_file = [&](int floor, uint32_t count) {
    for (int first = floor + lowest % step; first + highest - lowest < floor + static_cast<int>(count); first += step) {
      shifts.push_back(first - lowest);
    }
  };
  if (lowest < isa::kFirstVgpr) {
    add_file(0, budget.sgprs);
    return shifts;
  }
  const bool fits_both = std::ranges::all_of(group, [&](ValueId id) { return values_[id].fits_agpr; });
  if (lowest < isa::kFirstAgpr || fits_both) add_file(isa::kFirstVgpr, budget.vgprs);
  if (lowest >= isa::kFirstAgpr || fits_both) add_file(isa::kFirstAgpr, budget.agprs);
  return shifts;
}

std::optional<int> ValueTable::take_registers(std::span<const ValueId> group, RegisterSet& taken,
                                              const isa::RegisterCounts& budget) {
  const auto [lowest, highest] = std::ranges::minmax(group, {}, [&](ValueId id) { return values_[id].reg; });
  for (const int shift : shifts_for(group, values_[lowest].reg, values_[highest].reg, budget)) {
    if (std::ranges::any_of(group, [&](ValueId id) { return taken[values_[id].reg + shift]; })) continue;
    for (const ValueId id : group) taken.set(values_[id].reg + shift);
    return shift;
  }
  return std::nullopt;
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
  if (!moves(old.reads, read) && !moves(old.writes, written)) return item.item;
  // Only the long form can name another pair than VCC.
  const Builder& builder = context.builder();
  const auto leaves_vcc = [](const isa::RegisterList& list, const Builder::RegisterMap& map) {
    return list.overlaps(kVccPair) && map(isa::kVcc) != isa::kVcc;
  };
  const bool widens = leaves_vcc(old.reads, read) || leaves_vcc(old.writes, written);
  Item result = builder.renamed(widens ? builder.widened(item.item) : item.item, written, read);
  const bool returns_to_vcc = (result.instruction.reads.overlaps(kVccPair) && !old.reads.overlaps(kVccPair)) ||
                              (result.instruction.writes.overlaps(kVccPair) && !old.writes.overlaps(kVccPair));
  return returns_to_vcc ? builder.narrowed(result) : result;
}

}  // namespace gcnsim::scheduler
