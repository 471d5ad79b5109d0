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
  uint8_t truth_table;
};

// The cheapest semantics that feed this instruction's lane loop and store its results.
Semantics choose_vector_driver(const Instruction& instruction);

// Runs `semantics` with `offset` added to the vector registers that `operands` picks: bits 0 to 2 are the sources, and
// bit 3 the destination. A source out of range reads the first register; a destination out of range cancels it all.
void run_displaced(Wave& wave, const Instruction& instruction, uint32_t offset, uint32_t operands, Semantics semantics);

// Runs a vector ALU instruction's `semantics` as VSKIP and register indexing have it.
void run_under_mode(Wave& wave, const Instruction& instruction, Semantics semantics);

// Semantics for any instruction with a lane loop.
void run_vector_alu(Wave& wave, const Instruction& instruction);

}  // namespace gcnsim::isa
