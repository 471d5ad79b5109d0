#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "isa/check/check.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {

// Each finding as "LINE: SEVERITY KIND", with " after LINE" if it names another instruction.
inline std::vector<std::string> summaries(const isa::Program& program, const std::vector<isa::Finding>& findings) {
  const auto line = [&](uint32_t index) { return std::to_string(program.origins[index].location.line); };
  std::vector<std::string> lines;
  for (const isa::Finding& finding : findings) {
    lines.push_back(line(finding.instruction) + ": " + to_string(finding.severity) + " " + finding.kind);
    if (finding.cause != isa::kNoInstruction) lines.back() += " after " + line(finding.cause);
  }
  return lines;
}

inline std::vector<std::string> findings_in(std::string_view target, std::string_view text,
                                            const isa::CheckOptions& options = {.notes = false}) {
  const isa::Program program = assemble(target, text);
  return summaries(program, isa::check_kernel(program, program.kernels.front(), options));
}

}  // namespace gcnsim::test
