#pragma once

#include <cstdint>

#include "isa/opcode_kinds.hpp"

namespace gcnsim::scheduler {

// What is known of a dword: its bounds, unsigned, and some of its bits.
struct ValueRange {
  uint32_t least = 0;
  uint32_t most = UINT32_MAX;
  uint32_t ones = 0;               // bits that are surely set
  uint32_t possible = UINT32_MAX;  // bits that may be

  static ValueRange of(uint32_t number) { return {number, number, number, number}; }
  static ValueRange of_bits(uint32_t set, uint32_t may_be_set) { return {set, may_be_set, set, may_be_set}; }
  bool is_constant() const { return least == most; }
  bool operator==(const ValueRange&) const = default;
};

// Covers both. Where they differ only the bits are kept, so that a counter's range stops growing.
ValueRange either(const ValueRange& one, const ValueRange& other);
ValueRange apply(isa::Operator kind, const ValueRange& left, const ValueRange& right);

}  // namespace gcnsim::scheduler
