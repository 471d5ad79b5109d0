#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "isa/instruction.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa {

enum Counter : uint8_t { kVmCount, kLgkmCount, kExpCount };
constexpr int kCounterCount = 3;

// A value for each Counter.
using Counts = std::array<uint8_t, kCounterCount>;

// The largest value of each s_waitcnt field. A field at its limit does not wait.
constexpr Counts counter_limits(Generation generation) { return {features_of(generation).vm_count_limit, 15, 7}; }

constexpr Counts decode_wait(Generation generation, uint32_t immediate) {
  const uint32_t vm_high = (immediate >> 14 & 3) << 4 & features_of(generation).vm_count_limit;
  return {static_cast<uint8_t>((immediate & 15) | vm_high), static_cast<uint8_t>(immediate >> 8 & 15),
          static_cast<uint8_t>(immediate >> 4 & 7)};
}

bool writes_back_l2(const Opcode& opcode);

// How much issuing the instruction adds to each counter.
Counts counter_increments(Generation generation, const Instruction& instruction);

// "vmcnt(1) lgkmcnt(0)", and the whole statement.
std::string wait_fields(Generation generation, Counts counts);
std::string wait_text(Generation generation, Counts counts);

}  // namespace gcnsim::isa
