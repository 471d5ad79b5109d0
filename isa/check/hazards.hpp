#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "isa/check/finding.hpp"
#include "isa/check/rule_mask.hpp"
#include "isa/program.hpp"

namespace gcnsim::isa {

struct HazardRule;

// The wait states that an instruction provides: k + 1 for `s_nop k`, otherwise 1.
int wait_states_of(Generation generation, const Instruction& instruction);

// A wait-state rule that a pair of instructions breaks.
struct Hazard {
  std::string_view rule;  // its name, as docs/rules.md lists it
  Severity severity = Severity::error;
  uint32_t cause = 0;       // the id of the earlier instruction
  RegisterRange registers;  // that link the two; may be empty
  int needed = 0;           // wait states between the two
  int present = 0;
  bool in_clause = false;  // an XNACK rule: any other instruction just before the later one ends the clause
};

// The wait-state rules that hold for one kernel.
class HazardRules {
 public:
  HazardRules(const Target& target, const Kernel& kernel);

  // The wait states that must lie between the two when `first` comes first. 1 if they may not share an XNACK clause.
  int between(const Instruction& first, const Instruction& second) const;
  // The same for many pairs: the rules that an instruction can open or close are worked out once.
  RuleMask opened_by(const Instruction& first) const;
  RuleMask closed_by(const Instruction& second) const;
  int between(const Instruction& first, RuleMask opened, const Instruction& second, RuleMask closed) const;
  // No rule that starts at `first` asks for more wait states than this. Often 0.
  int reach(const Instruction& first) const;

 private:
  friend class RecentInstructions;
  using Mask = RuleMask;  // a bit for each of rules_

  struct Active {
    const HazardRule* rule;
    Severity severity;
  };

  int reach(Mask opened) const;
  // The rule's demand on a pair with the right roles, whatever lies between them.
  std::optional<Hazard> apply(size_t index, const Instruction& first, const Instruction& second) const;

  Generation generation_;
  std::vector<Active> rules_;
  std::array<Mask, 64> opened_by_role_{};
  std::array<Mask, 64> closed_by_role_{};
  std::array<Mask, 64> woken_by_role_{};
  std::array<Mask, 64> ended_by_role_{};
  Mask clause_rules_;
  Mask dormant_rules_;
};

// The instructions that may still cause a hazard at a point of a program, over all the paths that lead there.
// It points at the rules and at the instructions that it is given, which must stay where they are.
class RecentInstructions {
 public:
  explicit RecentInstructions(const HazardRules& rules) : rules_(&rules) {}

  // The wait states still to be inserted before `next`.
  int missing(const Instruction& next) const;
  std::vector<Hazard> hazards(const Instruction& next) const;

  void step(const Instruction& instruction, uint32_t id);
  // Lets wait states pass, as an s_nop or s_waitcnt that is not an Instruction yet would.
  void idle(int wait_states);
  // Adds the paths of `other`, and returns whether that changed anything.
  bool join(const RecentInstructions& other);

 private:
  struct Entry {
    const Instruction* instruction;
    HazardRules::Mask opened;   // the rules that it may still break
    HazardRules::Mask dormant;  // those that hold only once a third instruction has come between
    uint32_t id;
    int16_t age;  // wait states since, on the shortest path
    int16_t reach;
  };

  void age(int wait_states, HazardRules::Mask ended, HazardRules::Mask woken);
  template <typename Visit>
  void for_each_hazard(const Instruction& next, Visit visit) const;

  const HazardRules* rules_;
  std::vector<Entry> entries_;
};

}  // namespace gcnsim::isa
