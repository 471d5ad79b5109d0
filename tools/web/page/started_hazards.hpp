#pragma once

#include <string_view>
#include <vector>

#include "isa/instruction.hpp"

namespace gcnsim::tools {

struct StartedHazard {
  std::string_view rule;
  std::string_view second;  // in words: "a DPP instruction"
  int wait_states = 0;
  bool is_error = true;
};

// The wait-state rules that some later instruction could break with this one, each once. Those of XNACK clauses and of
// three instructions are left out.
std::vector<StartedHazard> started_hazards(const isa::Target& target, const isa::Instruction& first);

}  // namespace gcnsim::tools
