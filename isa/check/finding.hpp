#pragma once

#include <cstdint>
#include <string>

#include "isa/instruction.hpp"

namespace gcnsim::isa {

enum class Severity : uint8_t { error, warning, note };

struct Finding {
  std::string kind;  // "missing-wait", "hazard", "race", ...
  Severity severity = Severity::error;
  uint32_t instruction = kNoInstruction;  // where it shows: an index in Program::code
  uint32_t cause = kNoInstruction;        // the earlier instruction of the pair, if there is one
  std::string message;                    // names both instructions and the fix
  std::string rule;                       // where a kind has several, as "hazard" has
};

// Whether they are about the same two instructions, in the same way.
inline bool same_pair(const Finding& one, const Finding& other) {
  return one.instruction == other.instruction && one.cause == other.cause && one.kind == other.kind;
}

// The name by which users group findings and switch them off.
inline const std::string& rule_of(const Finding& finding) { return finding.rule.empty() ? finding.kind : finding.rule; }

inline const char* to_string(Severity severity) {
  return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "note";
}

}  // namespace gcnsim::isa
