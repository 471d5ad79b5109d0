#include "scheduler/verify/sums.hpp"

#include <fmt/format.h>
#include <stdexcept>

namespace gcnsim::scheduler::proof {

Sum Sum::plus(const Sum& other, uint32_t factor) const {
  Sum sum = *this;
  sum.constant += other.constant * factor;
  for (const auto& [id, own] : other.factors) sum.factors[id] += own * factor;
  std::erase_if(sum.factors, [](const auto& entry) { return entry.second == 0; });
  return sum;
}

Sum Sums::of(const z3::expr& term) {
  if (term.is_numeral()) return {term.get_numeral_uint()};
  terms_.emplace(term.id(), term);
  return {0, {{term.id(), 1}}};
}

Sum Sums::apply(isa::Operator kind, const Sum& left, const Sum& right) {
  using enum isa::Operator;
  if (kind == add) return left.plus(right);
  if (kind == subtract) return left.minus(right);
  if (kind == multiply && left.factors.empty()) return Sum().plus(right, left.constant);
  if (kind == multiply && right.factors.empty()) return Sum().plus(left, right.constant);
  if (kind == shift_left && right.factors.empty())
    return Sum().plus(left, right.constant < 32 ? 1U << right.constant : 0);
  const z3::expr one = term(left);
  const z3::expr other = term(right);
  const auto folded = [&](const z3::expr& result) {
    return of(left.factors.empty() && right.factors.empty() ? result.simplify() : result);
  };
  switch (kind) {
    case multiply:
      return folded(one * other);
    case multiply_u24:
      return folded(z3::zext(one.extract(23, 0), 8) * z3::zext(other.extract(23, 0), 8));
    case multiply_i24:
      return folded(z3::sext(one.extract(23, 0), 8) * z3::sext(other.extract(23, 0), 8));
    case shift_left:
      return folded(z3::shl(one, other));
    case shift_right:
      return folded(z3::lshr(one, other));
    case bit_and:
      return folded(one & other);
    case bit_or:
      return folded(one | other);
    case bit_xor:
      return folded(one ^ other);
    case low_bits:
      return folded(one & (z3::shl(context_.bv_val(1, 32), other) - 1));
    default:
      throw std::logic_error("an operator that gives no number");
  }
}

z3::expr Sums::term(const Sum& sum) {
  z3::expr constant = context_.bv_val(sum.constant, 32);
  if (sum.factors.empty()) return constant;
  auto known = variables_.find(sum.factors);
  if (known == variables_.end() && sum.factors.size() == 1 && sum.factors.begin()->second == 1) {
    known = variables_.emplace(sum.factors, terms_.at(sum.factors.begin()->first)).first;
  } else if (known == variables_.end()) {
    z3::expr value = context_.bv_val(0, 32);
    for (const auto& [id, factor] : sum.factors) value = value + terms_.at(id) * context_.bv_val(factor, 32);
    known =
        variables_.emplace(sum.factors, context_.bv_const(fmt::format("sum {}", variables_.size()).c_str(), 32)).first;
    definitions_.push_back(known->second == value);
  }
  return sum.constant == 0 ? known->second : known->second + constant;
}

z3::expr Sums::related_term(const Sum& sum) {
  const Sum varying{0, sum.factors};
  const z3::expr own = term(varying);
  for (const auto& [factors, subtrahend] : variables_) {
    const auto minuend = variables_.find(varying.plus({0, factors}).factors);
    if (minuend != variables_.end()) relations_.push_back(own == minuend->second - subtrahend);
  }
  return term(sum);
}

}  // namespace gcnsim::scheduler::proof
