#pragma once

#include "isa/semantics/numbers.hpp"

namespace gcnsim::isa {

// The smaller or larger operand, with -0 below +0. A NaN loses, except a signalling one in IEEE mode.
template <bool kLarger, Float T>
T extreme(T a, T b, bool ieee) {
  using Bits = Format<T>::Bits;
  const Bits when_equal = kLarger ? bits_of(a) & bits_of(b) : bits_of(a) | bits_of(b);
  Bits result = (kLarger ? a > b : a < b) ? bits_of(a) : bits_of(b);
  result = a == b ? when_equal : result;
  result = is_nan(b) ? bits_of(a) : result;
  const Bits signalled = is_signalling(a) ? bits_of(quieted(a)) : is_signalling(b) ? bits_of(quieted(b)) : result;
  const Bits signals = -Bits{ieee};
  return from_bits<T>((signalled & signals) | (result & ~signals));
}

}  // namespace gcnsim::isa
