#pragma once

#include <cstdint>
#include <vector>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// Numbers the operations of a kernel that a counter counts. Those that can stay in flight together without end, such
// as a run of stores, get consecutive numbers, so that a set of them stays a few intervals however long the kernel is.
class OperationNumbers {
 public:
  OperationNumbers(const Program& program, const ControlFlow& flow);

  uint32_t size() const { return instructions_.size(); }
  // kNoInstruction for an instruction that is no such operation.
  uint32_t of(uint32_t instruction) const {
    return instruction - first_ < numbers_.size() ? numbers_[instruction - first_] : kNoInstruction;
  }
  uint32_t instruction(uint32_t number) const { return instructions_[number]; }

 private:
  uint32_t first_ = 0;
  std::vector<uint32_t> numbers_;
  std::vector<uint32_t> instructions_;
};

// A set of such numbers.
class OperationSet {
 public:
  OperationSet() = default;
  explicit OperationSet(uint32_t number) : bounds_{number, uint64_t{number} + 1} {}

  bool empty() const { return bounds_.empty(); }
  bool contains(uint32_t number) const;
  bool operator==(const OperationSet&) const = default;
  OperationSet& operator|=(const OperationSet& other);
  OperationSet& operator-=(const OperationSet& other);

  // Stops at the first number that passes.
  template <typename Predicate>
  bool any_of(Predicate passes) const {
    for (size_t i = 0; i < bounds_.size(); i += 2) {
      for (uint64_t number = bounds_[i]; number < bounds_[i + 1]; ++number) {
        if (passes(static_cast<uint32_t>(number))) return true;
      }
    }
    return false;
  }
  template <typename Visit>
  void for_each(Visit visit) const {
    any_of([&](uint32_t number) {
      visit(number);
      return false;
    });
  }

 private:
  void combine(const OperationSet& other, bool adds);

  std::vector<uint64_t> bounds_;  // ascending: where each interval begins, and then where it ends
};

inline OperationSet operator-(OperationSet set, const OperationSet& other) { return set -= other; }

}  // namespace gcnsim::isa
