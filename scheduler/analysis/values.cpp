// Names the values in a run of items, so that renaming and pipelining can reason about data and choose registers last.
// Operands of instructions that look across lanes are fixed, since a new register would differ in the lanes that are
// off, and so are those of pinned items. Only numbered SGPRs and VGPRs ever move.
#include "scheduler/analysis/values.hpp"

#include <algorithm>
#include <charconv>

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

using RegisterMap = std::function<isa::Register(isa::Register)>;

// The numbered register or range that starts at `at`, which is moved past it.
std::optional<isa::RegisterRange> parse_register(std::string_view text, size_t& at) {
  if ((text[at] != 'v' && text[at] != 's') || std::isalnum(text[at - 1]) != 0 || text[at - 1] == '_') return {};
  const bool is_range = text.substr(at + 1).starts_with('[');
  const char* end = text.data() + text.size();
  int first = 0;
  std::from_chars_result parsed = std::from_chars(text.data() + at + (is_range ? 2 : 1), end, first);
  if (parsed.ec != std::errc()) return {};
  int last = first;
  if (is_range) parsed = std::from_chars(parsed.ptr + 1, end, last);
  const int base = text[at] == 'v' ? isa::kFirstVgpr : 0;
  at = parsed.ptr - text.data() + (is_range ? 1 : 0);
  return isa::RegisterRange{static_cast<isa::Register>(base + first), static_cast<uint8_t>(last - first + 1)};
}

// LLVM prints the destinations first.
std::string with_registers(std::string_view text, int destinations, const RegisterMap& written,
                           const RegisterMap& read) {
  size_t at = std::min(text.find(' '), text.size());
  std::string result(text.substr(0, at));
  while (at < text.size()) {
    if (std::optional<isa::RegisterRange> range = parse_register(text, at)) {
      range->first = destinations-- > 0 ? written(range->first) : read(range->first);
      result += isa::to_string(*range);
    } else {
      result += text[at++];
    }
  }
  return result;
}

}  // namespace

bool is_general(isa::Register reg) {
  return reg < isa::kSgprLimit || (reg >= isa::kFirstVgpr && reg < isa::kFirstAgpr);
}

ValueId ValueTable::add(Value value) {
  value.fixed |= !is_general(value.reg);
  values_.push_back(value);
  parents_.push_back(static_cast<ValueId>(parents_.size()));
  alignments_.push_back(1);
  return parents_.back();
}

ValueId ValueTable::current(isa::Register reg) {
  if (current_[reg] == kNoValue) current_[reg] = add({.reg = reg});
  return current_[reg];
}

bool ValueTable::can_take_other_registers(const Item& item, isa::RegisterRange range) const {
  const isa::Instruction& instruction = item.instruction;
  const isa::Timing timing = instruction.opcode->timing;
  if (item.role == Role::pinned || instruction.opcode->space == isa::Space::image) return false;
  if (!range.is_vector()) return true;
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

ValueId ValueTable::group_of(ValueId id) {
  while (parents_[id] != id) id = parents_[id] = parents_[parents_[id]];
  return id;
}

void ValueTable::unite(ValueId first, ValueId second) {
  const auto [root, other] = std::minmax({group_of(first), group_of(second)});
  parents_[other] = root;
  alignments_[root] = std::max(alignments_[root], alignments_[other]);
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
  return members;
}

Item relocated(const KernelContext& context, const ValuedItem& item,
               const std::function<isa::Register(ValueId)>& place) {
  const isa::Instruction& old = item.item.instruction;
  const auto map_of = [&](const isa::RegisterList& list, const std::vector<ValueId>& values) -> RegisterMap {
    return [&](isa::Register reg) {
      size_t first = 0;
      for (const isa::RegisterRange range : list) {
        if (range.contains(reg)) return place(values[first + reg - range.first]);
        first += range.count;
      }
      return reg;
    };
  };
  const RegisterMap read = map_of(old.reads, item.reads);
  const RegisterMap written = map_of(old.writes, item.writes);

  Item result = item.item;
  bool changed = false;
  const auto move_list = [&](isa::RegisterList& list, const RegisterMap& map) {
    for (const isa::RegisterRange range : std::exchange(list, {})) {
      changed |= map(range.first) != range.first;
      list.add({map(range.first), range.count});
    }
  };
  move_list(result.instruction.reads, read);
  move_list(result.instruction.writes, written);
  if (!changed) return result;

  int destinations = 0;
  for (isa::Operand& operand : result.instruction.dst) {
    if (!operand.is_register() || !is_general(operand.range.first)) continue;
    operand.range.first = written(operand.range.first);
    ++destinations;
  }
  for (isa::Operand& operand : result.instruction.src) {
    if (operand.is_register()) operand.range.first = read(operand.range.first);
  }
  result.text = with_registers(context.canonical(item.item), destinations, written, read);
  if (result.origin != isa::kNoInstruction && result.text == context.program.origins[result.origin].canonical) {
    result.text.clear();
  }
  return result;
}

}  // namespace gcnsim::scheduler
