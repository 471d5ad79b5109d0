#pragma once

#include <array>
#include <cstdint>

#include "isa/opcode_table.hpp"
#include "isa/wave.hpp"

namespace gcnsim::isa {

// What a lane loop works on. A wide operand is consecutive Lanes. The loop returns whether any result is a NaN.
struct LaneArguments {
  std::array<const Lanes*, 3> src;
  Lanes* dst;
  uint64_t mask;  // a bit for each lane: the carry or condition on the way in, the flags on the way out
  uint32_t mode;
  bool clamp;
};

// The cheapest semantics that feed this instruction's lane loop and store its results.
Semantics choose_vector_driver(const Instruction& instruction);

// A copy of the instruction with its VGPR operands moved up by `offset`. `operands` has a bit for each of src0, src1,
// src2 and the destination. A source beyond the allocation becomes v0, and such a destination is dropped.
Instruction displaced(const Wave& wave, const Instruction& instruction, uint32_t offset, uint32_t operands);

// Semantics for any instruction with a lane loop.
void run_vector_alu(Wave& wave, const Instruction& instruction);

}  // namespace gcnsim::isa
