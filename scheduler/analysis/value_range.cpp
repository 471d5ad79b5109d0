#include "scheduler/analysis/value_range.hpp"

#include <algorithm>
#include <bit>

namespace gcnsim::scheduler {
namespace {

uint32_t low_mask(int bits) { return bits >= 32 ? UINT32_MAX : (1U << bits) - 1; }

// Bits with bounds that were worked out in 64 bits, and that say nothing if the result may wrap.
ValueRange bounded(ValueRange bits, int64_t least, int64_t most) {
  if (least >> 32 == most >> 32) {
    bits.least = std::max<uint32_t>(bits.least, least);
    bits.most = std::min<uint32_t>(bits.most, most);
  }
  bits.possible &= low_mask(std::bit_width(bits.most));
  return bits.is_constant() ? ValueRange::of(bits.least) : bits;
}

// A bit of a sum is known where both bits are, and the least and the greatest sum carry alike into it.
ValueRange sum_bits(const ValueRange& left, const ValueRange& right, uint32_t carry) {
  const uint32_t least = left.ones + right.ones + carry;
  const uint32_t most = left.possible + right.possible + carry;
  const uint32_t unknown = (left.ones ^ left.possible) | (right.ones ^ right.possible) | (least ^ most);
  return ValueRange::of_bits(least & ~unknown, least | unknown);
}

ValueRange product(const ValueRange& left, const ValueRange& right) {
  const uint32_t possible = ~low_mask(std::countr_zero(left.possible) + std::countr_zero(right.possible));
  const uint64_t most = uint64_t{left.most} * right.most;
  const ValueRange bits = ValueRange::of_bits(0, possible);
  return most > UINT32_MAX ? bits : bounded(bits, int64_t{left.least} * right.least, static_cast<int64_t>(most));
}

}  // namespace

ValueRange either(const ValueRange& one, const ValueRange& other) {
  const bool covers = one.least <= other.least && one.most >= other.most && (one.ones & ~other.ones) == 0 &&
                      (other.possible & ~one.possible) == 0;
  return covers ? one : ValueRange::of_bits(one.ones & other.ones, one.possible | other.possible);
}

ValueRange apply(isa::Operator kind, const ValueRange& left, const ValueRange& right) {
  using enum isa::Operator;
  const uint32_t count = right.least;
  const bool has_count = right.is_constant() && count < 32;
  switch (kind) {
    case add:
      return bounded(sum_bits(left, right, 0), int64_t{left.least} + right.least, int64_t{left.most} + right.most);
    case subtract:
      return bounded(sum_bits(left, ValueRange::of_bits(~right.possible, ~right.ones), 1),
                     int64_t{left.least} - right.most, int64_t{left.most} - right.least);
    case multiply:
      return product(left, right);
    case multiply_u24:
    case multiply_i24:
      return std::max(left.most, right.most) < 1 << 23 ? product(left, right) : ValueRange{};
    case shift_left:
      if (!has_count) return {};
      return bounded(ValueRange::of_bits(left.ones << count, left.possible << count), int64_t{left.least} << count,
                     int64_t{left.most} << count);
    case shift_right:
      if (!has_count) return {0, left.most, 0, UINT32_MAX};
      return {left.least >> count, left.most >> count, left.ones >> count, left.possible >> count};
    case low_bits:
      return has_count ? apply(bit_and, left, ValueRange::of(low_mask(static_cast<int>(count)))) : ValueRange{};
    case bit_and:
      return bounded(ValueRange::of_bits(left.ones & right.ones, left.possible & right.possible), 0,
                     std::min(left.most, right.most));
    case bit_or:
      return bounded(ValueRange::of_bits(left.ones | right.ones, left.possible | right.possible),
                     std::max(left.least, right.least), std::min<int64_t>(int64_t{left.most} + right.most, UINT32_MAX));
    case bit_xor:
      return ValueRange::of_bits((left.ones & ~right.possible) | (right.ones & ~left.possible),
                                 (left.possible | right.possible) & ~(left.ones & right.ones));
    default:
      return {};
  }
}

}  // namespace gcnsim::scheduler
