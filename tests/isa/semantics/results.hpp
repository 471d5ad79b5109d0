#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/snippet.hpp"

namespace gcnsim::test {

using Values = std::vector<uint32_t>;

// Runs a snippet in which " / " separates lines.
inline sim::FinalRegisters run_lines(std::string_view target, std::string code) {
  for (size_t at = code.find(" / "); at != std::string::npos; at = code.find(" / ", at)) code.replace(at, 3, "\n");
  return final_registers(target, code);
}

// v1 in some lanes.
inline Values v1_in(std::string_view target, const std::string& code, const std::vector<int>& lanes) {
  const sim::FinalRegisters registers = run_lines(target, code);
  Values values;
  for (const int lane : lanes) values.push_back(registers.vgprs.at(1)[lane]);
  return values;
}

// v1 after one instruction, which finds `inputs` in v1, v2 and so on.
inline uint32_t v1_after(std::string_view target, const std::string& code, const Values& inputs = {}) {
  std::string moves;
  for (size_t i = 0; i < inputs.size(); ++i)
    moves += "v_mov_b32 v" + std::to_string(i + 1) + ", " + std::to_string(inputs[i]) + "\n";
  return v1_in(target, moves + code, {0}).front();
}

// s0 and SCC.
inline Values s0_and_scc(std::string_view target, const std::string& code) {
  const sim::FinalRegisters registers = run_lines(target, code);
  return {registers.scalars[0], registers.scalars[isa::kScc]};
}

}  // namespace gcnsim::test
