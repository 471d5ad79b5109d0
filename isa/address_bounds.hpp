#pragma once

#include <cstdint>
#include <optional>

#include "isa/program.hpp"

namespace gcnsim::isa {

// The bytes that a lane's access may touch, counted from the sum of its address registers.
struct ByteSpan {
  int32_t begin = 0;
  int32_t end = 0;
  uint32_t alignment = 1;  // the hardware rounds the first byte's address down to this
};

// For plain loads and stores of LDS or through a pointer. Others have no such sum.
std::optional<ByteSpan> bytes_reached(const Instruction& instruction);

// The bits that may be set in a register as a kernel starts, in the lanes that it starts with.
uint32_t possible_initial_bits(const Target& target, const Kernel& kernel, Register reg);

}  // namespace gcnsim::isa
