#pragma once

#include <z3++.h>
#include <map>
#include <utility>

#include "isa/opcode_kinds.hpp"

namespace gcnsim::scheduler::proof {

// A constant plus multiples of Z3's terms, modulo 2^32. Equal sums are written alike.
struct Sum {
  uint32_t constant = 0;
  std::map<unsigned, uint32_t> factors;  // by the term's id; none is 0

  Sum plus(const Sum& other, uint32_t factor = 1) const;
  Sum minus(const Sum& other) const { return plus(other, UINT32_MAX); }
};

// Z3 decides by turning arithmetic into gates, and can hardly see there that two long sums are equal. So addition is
// done here, and Z3 gets a variable for each sum. It may be told what they are, or only how some of them differ.
class Sums {
 public:
  explicit Sums(z3::context& context) : context_(context), definitions_(context), relations_(context) {}

  Sum of(const z3::expr& term);
  Sum apply(isa::Operator kind, const Sum& left, const Sum& right);
  z3::expr term(const Sum& sum);
  // The same, and notes where it is the difference of two earlier sums.
  z3::expr related_term(const Sum& sum);

  const z3::expr_vector& definitions() const { return definitions_; }
  // Those that were noted since the last call.
  z3::expr_vector take_relations() { return std::exchange(relations_, z3::expr_vector(context_)); }

 private:
  z3::context& context_;
  std::map<unsigned, z3::expr> terms_;
  std::map<std::map<unsigned, uint32_t>, z3::expr> variables_;
  z3::expr_vector definitions_;
  z3::expr_vector relations_;
};

}  // namespace gcnsim::scheduler::proof
