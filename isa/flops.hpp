#pragma once

#include <cstdint>

#include "isa/instruction.hpp"
#include "isa/opcode_table.hpp"

namespace gcnsim::isa {

// With every lane active. An MFMA ignores EXEC, counts integers too, and counts a sparse matrix as if it were dense.
inline uint64_t flops_of(const Instruction& instruction) {
  if (instruction.opcode->timing != Timing::matrix) return uint64_t{instruction.opcode->flops} * kLanes;
  const MatrixShape& shape = definition_of(instruction).matrix;
  return uint64_t{2} * shape.size * shape.size * shape.depth * shape.blocks;
}

}  // namespace gcnsim::isa
