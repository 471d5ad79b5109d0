#pragma once

#include "isa/opcode_table.hpp"

namespace gcnsim::isa {

constexpr int kMostMatrixInputs = 2048;
constexpr int kScaledDepth = 32;  // the values of k that share a scale

// What MODE, the target and the modifiers make of an MFMA's numbers.
struct MatrixModes {
  MatrixModes(const Wave& wave, const Instruction& instruction, const MatrixShape& shape);

  bool flushes_inputs = false;
  bool flushes_addend = false;
  bool flushes_results = false;
  bool clamps = false;
  uint8_t negated = 0;  // a bit for each of A, B and C
};

// A lane's scale is for its row or column, and for the run of k that it would hold if the numbers were 4 bits wide.
std::array<double, kLanes> matrix_scales(const Wave& wave, const Operand& operand);

// The definition of every MFMA, an element at a time.
void multiply_plainly(Wave& wave, const Instruction& instruction);

// The same bits, from the host's vectors wherever the form allows.
Versions<Semantics> matrix_semantics(const MatrixShape& shape);

}  // namespace gcnsim::isa
