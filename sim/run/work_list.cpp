#include "sim/run/work_list.hpp"

#include <array>

#include "isa/semantics/transfer.hpp"

namespace gcnsim::sim {
namespace {

template <class Visit>
void for_each_vector_range(isa::Instruction& instruction, const Visit& visit) {
  const auto visit_all = [&](std::span<isa::Operand> operands) {
    for (isa::Operand& operand : operands) {
      if (operand.is_register() && operand.range.is_vector()) visit(operand.range);
    }
  };
  // An address is the first source.
  visit_all(std::span(instruction.src).first(instruction.moves_data ? instruction.src.size() : 1));
  if (instruction.moves_data) visit_all(instruction.dst);
}

}  // namespace

WorkList::WorkList(const isa::Program& program, uint32_t begin, uint32_t end, const TimingSlice* slice)
    : begin_(begin) {
  starts_.reserve(end - begin + 1);
  for (uint32_t i = begin; i < end; ++i) {
    starts_.push_back(items_.size());
    if (program.code[i].semantics == isa::do_nothing || (slice != nullptr && slice->needs[i] == Need::nothing))
      continue;
    items_.push_back({&program.code[i], i});
  }
  starts_.push_back(items_.size());
  if (slice == nullptr) return;
  sliced_.reserve(items_.size());
  for (Item& item : items_) {
    isa::Instruction& copy = sliced_.emplace_back(*item.instruction);
    if (slice->needs[item.index] == Need::addresses) isa::drop_data(copy);
    item.instruction = &copy;
  }
  renumber();
}

// The order is kept, so ranges stay whole. The work-item ids keep their places.
void WorkList::renumber() {
  std::array<bool, isa::kRegisterCount> used{};
  std::fill_n(&used[isa::kFirstVgpr], 3, true);
  for (isa::Instruction& instruction : sliced_) {
    for_each_vector_range(instruction,
                          [&](isa::RegisterRange range) { std::fill_n(&used[range.first], range.count, true); });
  }
  std::array<isa::Register, isa::kRegisterCount> numbers{};
  for (isa::Register reg = isa::kFirstVgpr; reg < isa::kRegisterCount; ++reg) {
    if (used[reg]) numbers[reg] = isa::kFirstVgpr + sliced_registers_++;
  }
  for (isa::Instruction& instruction : sliced_) {
    for_each_vector_range(instruction, [&](isa::RegisterRange& range) { range.first = numbers[range.first]; });
  }
}

}  // namespace gcnsim::sim
