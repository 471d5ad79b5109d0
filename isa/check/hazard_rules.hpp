#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "isa/check/finding.hpp"
#include "isa/check/roles.hpp"
#include "isa/program.hpp"

namespace gcnsim::isa {

// Whether two instructions are related as a rule asks, and if so by which registers, if any.
using Link = std::optional<RegisterRange>;

// Hardware does not interlock this pair: wait states must lie between them.
struct HazardRule {
  enum class Scope : uint8_t {
    distance,
    clause,  // holds only where XNACK may replay, and only within an unbroken run of instructions like the first
  };

  std::string_view name;
  Generation oldest;
  Generation newest;  // kOnward, unless a later generation is known not to need it
  Role first;
  Role second;
  Link (*link)(const Instruction& first, const Instruction& second);
  int wait_states;                      // the most that it asks for
  Severity severity = Severity::error;  // a note is obeyed by the scheduler, but not reported
  int (*wait_states_of_pair)(Generation, const Instruction& first, const Instruction& second) = nullptr;
  Scope scope = Scope::distance;
  std::optional<Role> through;                                      // it holds only if such an instruction lies between
  std::optional<Role> unless;                                       // it holds only if none does
  Severity (*severity_in)(const Target&, const Kernel&) = nullptr;  // in place of `severity`
};

std::span<const HazardRule> hazard_rules();

}  // namespace gcnsim::isa
