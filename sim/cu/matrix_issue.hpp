#pragma once

#include "isa/instruction.hpp"
#include "sim/gpu.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {

// What an MFMA asks of its wave and of the vector ALU, in cycles from its issue.
struct MatrixIssue {
  int start = 0;      // a scaled one is two instructions, and the first only loads the scales
  int reads = kTurn;  // until it has read its operands

  MatrixIssue(const IssueRules& rules, const isa::Instruction& mfma)
      : start(mfma.is_scaled() ? kTurn : 0),
        reads(start + static_cast<int>(mfma.has_wide_factors() ? whole_turns(rules.wide_matrix_reads) : kTurn)) {}
};

}  // namespace gcnsim::sim
