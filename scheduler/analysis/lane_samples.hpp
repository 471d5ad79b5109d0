#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "isa/instruction.hpp"

namespace gcnsim::scheduler {

// Some made-up lanes, each of which goes its own way at every comparison.
using LaneSample = std::bitset<512>;

// Follows the logic on lane masks through straight code, on made-up lanes. Masks that agree on them all are taken to be
// equal, as EXEC is before and after an `if`. That is all but certain, and the verifier decides it exactly.
class LaneSamples {
 public:
  // EXEC starts as `exec`, or as about half the lanes.
  explicit LaneSamples(std::optional<LaneSample> exec = std::nullopt);

  void step(const isa::Instruction& instruction);
  // Of a pair of scalar registers, at an even number.
  LaneSample mask_in(isa::Register pair);
  LaneSample exec() { return mask_in(isa::kExec); }
  // Another half of the lanes.
  LaneSample unknown();

 private:
  LaneSample lanes_of(const isa::Operand& operand);

  std::array<std::optional<LaneSample>, isa::kScalarCount / 2> masks_;
  uint64_t draws_ = 0;
};

}  // namespace gcnsim::scheduler
