#include "isa/check/operation_set.hpp"

#include <algorithm>
#include <tuple>

#include "isa/counters.hpp"

namespace gcnsim::isa {

OperationNumbers::OperationNumbers(const Program& program, const ControlFlow& flow) {
  for (const Block& block : flow.blocks()) {
    for (uint32_t index = block.begin; index < block.end; ++index) {
      const Instruction& instruction = program.code[index];
      if (instruction.opcode->access == Access::cache ||
          counter_increments(program.target.generation, instruction) != Counts{}) {
        instructions_.push_back(index);
      }
    }
  }
  if (instructions_.empty()) return;
  first_ = instructions_.front();
  numbers_.assign(instructions_.back() + 1 - first_, kNoInstruction);
  std::ranges::stable_sort(instructions_, {}, [&](uint32_t index) {
    const Instruction& operation = program.code[index];
    return std::tuple(operation.opcode->unit, operation.opcode->space == Space::flat, operation.opcode->access,
                      operation.dst[0].range.first, operation.dst[0].range.count);
  });
  for (uint32_t number = 0; number < size(); ++number) numbers_[instructions_[number] - first_] = number;
}

bool OperationSet::contains(uint32_t number) const {
  return (std::ranges::upper_bound(bounds_, number) - bounds_.begin()) % 2 == 1;
}

OperationSet& OperationSet::operator|=(const OperationSet& other) {
  combine(other, true);
  return *this;
}

OperationSet& OperationSet::operator-=(const OperationSet& other) {
  if (!empty() && !other.empty() && bounds_.front() < other.bounds_.back() && other.bounds_.front() < bounds_.back()) {
    combine(other, false);
  }
  return *this;
}

// A number is in a set if an odd count of the set's bounds lie at or below it.
void OperationSet::combine(const OperationSet& other, bool adds) {
  const auto at = [](const std::vector<uint64_t>& bounds, size_t i) {
    return i < bounds.size() ? bounds[i] : UINT64_MAX;
  };
  std::vector<uint64_t> result;
  for (size_t own = 0, others = 0; own < bounds_.size() || others < other.bounds_.size();) {
    const uint64_t bound = std::min(at(bounds_, own), at(other.bounds_, others));
    if (at(bounds_, own) == bound) ++own;
    if (at(other.bounds_, others) == bound) ++others;
    const bool is_inside = others % 2 == 1 ? adds : own % 2 == 1;
    if (is_inside != (result.size() % 2 == 1)) result.push_back(bound);
  }
  bounds_ = std::move(result);
}

}  // namespace gcnsim::isa
