#pragma once

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "isa/check/branch_facts.hpp"
#include "isa/check/finding.hpp"
#include "isa/check/hazards.hpp"
#include "isa/check/pending.hpp"
#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// All that the rules remember about the code before some point.
struct History {
  PendingOperations pending;
  RecentInstructions recent;

  bool join(const History& other) {
    const bool changed = pending.join(other.pending);
    return recent.join(other.recent) || changed;
  }
};

// Applies the counter and wait-state rules to one kernel, an instruction at a time, and puts findings into words.
class Inspector {
 public:
  // The first three are those of CheckOptions.
  struct Options {
    bool notes = false;
    bool generic_flat = false;
    bool by_the_book = false;
    bool follows_a_wave = false;
  };

  Inspector(const Program& program, const Kernel& kernel, const ControlFlow& flow, Options options);
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;

  History start() const;
  // Adds the errors and warnings at an instruction. No pair of instructions is told of twice under one kind.
  void inspect(const History& history, uint32_t index, std::vector<Finding>& findings);
  void step(History& history, uint32_t index) const;

 private:
  FlatReach reach_of(uint32_t index) const;
  void find_missing_waits(const PendingOperations& pending, uint32_t index, std::vector<Finding>& findings);
  void find_unordered_memory(const PendingOperations& pending, uint32_t index, std::vector<Finding>& findings);
  void find_stale_vccz(const PendingOperations& pending, uint32_t index, std::vector<Finding>& findings);
  void find_hazards(const RecentInstructions& recent, uint32_t index, std::vector<Finding>& findings);

  const Program& program_;
  Options options_;
  const ControlFlow& flow_;
  Generation generation_;
  HazardRules rules_;
  TakenBranches branches_;
  std::vector<uint32_t> aperture_accesses_;
  std::set<std::pair<uint32_t, uint32_t>> told_waits_;
  std::set<std::pair<uint32_t, uint32_t>> told_hazards_;
};

}  // namespace gcnsim::isa
