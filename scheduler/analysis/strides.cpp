#include "scheduler/analysis/strides.hpp"

#include <algorithm>

#include "isa/address_bounds.hpp"
#include "isa/operand_flow.hpp"

namespace gcnsim::scheduler {
namespace {

using Form = std::optional<LinearForm>;

Form apply_to_forms(isa::Operator kind, const Form& left, const Form& right) {
  if (!left || !right) return {};
  switch (kind) {
    case isa::Operator::add:
      return LinearForm(*left).add(*right);
    case isa::Operator::subtract:
      return LinearForm(*left).add(*right, UINT32_MAX);
    case isa::Operator::multiply:
      if (left->factors.empty()) return LinearForm().add(*right, left->constant);
      return right->factors.empty() ? Form(LinearForm().add(*left, right->constant)) : Form();
    case isa::Operator::shift_left:
      return right->factors.empty() && right->constant < 32 ? Form(LinearForm().add(*left, 1U << right->constant))
                                                            : Form();
    default:
      return {};
  }
}

// What the registers that a trip has written hold, in terms of those at its start.
class Forms {
 public:
  Form of(isa::Register reg) const {
    const auto found = written_.find(reg);
    return found != written_.end() ? found->second : LinearForm{0, {{reg, 1}}};
  }

  Form of(const isa::Operand& operand) const {
    if (operand.is_register()) return of(operand.range.first);
    return operand.kind == isa::Operand::Kind::constant ? Form(LinearForm{static_cast<uint32_t>(operand.value)})
                                                        : Form();
  }

  void step(const isa::Instruction& instruction, const RegisterSet& kept) {
    const isa::Formula formula = isa::formula_of(instruction);
    Form result;
    if (formula.first != isa::Operator::none) {
      result = isa::evaluate(
          formula, [&](int source) { return of(instruction.src[source]); }, apply_to_forms,
          [](const Form& count, uint32_t bits) {
            return count && count->factors.empty() ? Form(LinearForm{count->constant & bits}) : Form();
          });
    }
    for (const isa::RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) written_[reg] = {};
    }
    if (result && !kept[instruction.dst[0].range.first]) written_[instruction.dst[0].range.first] = result;
  }

  // What a whole trip adds to the form.
  Form step_of(const LinearForm& form) const {
    LinearForm step;
    for (const auto& [reg, factor] : form.factors) {
      const Form next = of(reg);
      if (!next) return {};
      step.add(*next, factor).add({0, {{reg, 1}}}, -factor);
    }
    const auto varies = [&](const auto& term) {
      return term.first >= isa::kFirstVgpr || written_.contains(term.first);
    };
    return std::ranges::any_of(step.factors, varies) ? Form() : step;
  }

 private:
  std::map<isa::Register, Form> written_;
};

}  // namespace

LinearForm& LinearForm::add(const LinearForm& other, uint32_t factor) {
  constant += other.constant * factor;
  for (const auto& [reg, own] : other.factors) factors[reg] += own * factor;
  std::erase_if(factors, [](const auto& term) { return term.second == 0; });
  return *this;
}

std::map<size_t, Stride> find_strides(const LinearLoop& loop) {
  const Conditions conditions = find_conditions(loop);
  Forms forms;
  std::map<size_t, LinearForm> addresses;
  for (size_t index = 0; index < loop.trip.size(); ++index) {
    const isa::Instruction& instruction = loop.trip[index].instruction;
    if (instruction.opcode->unit == isa::Unit::vmem && isa::bytes_reached(instruction)) {
      const Form base = instruction.scalar_base().is_register() ? forms.of(instruction.scalar_base()) : LinearForm();
      const Form address = apply_to_forms(isa::Operator::add, base, forms.of(instruction.vector_address()));
      if (address) addresses[index] = *address;
    }
    forms.step(instruction, conditions.kept[index]);
  }
  std::map<size_t, Stride> strides;
  for (const auto& [index, address] : addresses) {
    if (const Form step = forms.step_of(address)) strides[index] = {address, *step};
  }
  return strides;
}

}  // namespace gcnsim::scheduler
