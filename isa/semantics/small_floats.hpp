#pragma once

#include <cstdint>

#include "isa/opcode_table.hpp"
#include "isa/semantics/numbers.hpp"

// The floating-point formats of 16 bits and fewer that matrices are stored in. From the CDNA 3 and 4 manuals, and the
// Open Compute Project's 8-bit and microscaling specifications.

namespace gcnsim::isa {

struct SmallFloat {
  enum class Specials : uint8_t {
    none,
    nan_for_negative_zero,  // and no infinities
    nan_at_top,             // all ones, and no infinities
    ieee,
  };

  int width;
  int mantissa_bits;
  int bias;
  Specials specials;

  constexpr uint32_t sign() const { return 1U << (width - 1); }
  // The bits of the largest finite number.
  constexpr uint32_t largest() const {
    return sign() - 1 - (specials == Specials::ieee ? 1U << mantissa_bits : specials == Specials::nan_at_top ? 1 : 0);
  }

  // Bits above the format's own are ignored.
  float decode(uint32_t bits) const {
    const uint32_t magnitude = bits & (sign() - 1);
    const bool negative = (bits & sign()) != 0;
    const bool infinite = specials == Specials::ieee && magnitude == largest() + 1;
    if (magnitude > largest() ? !infinite : specials == Specials::nan_for_negative_zero && negative && magnitude == 0)
      return default_nan<float>();
    const int exponent = static_cast<int>(magnitude >> mantissa_bits);
    const uint32_t units = (bits & low_bits(mantissa_bits)) | (exponent > 0 ? 1U << mantissa_bits : 0);
    const float value = infinite
                            ? std::numeric_limits<float>::infinity()
                            : static_cast<float>(units * power_of_two(std::max(exponent, 1) - bias - mantissa_bits));
    return negative ? -value : value;
  }

  uint32_t nearest(double value, bool saturates) const {
    return encode(value, saturates, [](double units) { return std::rint(units); });
  }

  // Adds the top bits of `random` to those of an f32's mantissa that this format lacks, and truncates.
  uint32_t stochastic(double value, uint32_t random, bool saturates) const {
    const double fraction = (random >> (9 + mantissa_bits)) * power_of_two(mantissa_bits - 23);
    return encode(value, saturates, [=](double units) { return units + fraction; });
  }

 private:
  // `round` takes the magnitude, in units of the last place, to a whole number.
  template <class Round>
  uint32_t encode(double value, bool saturates, Round round) const {
    uint32_t magnitude = sign();
    if (is_finite(value)) {
      const int exponent = std::max(biased_exponent(value) - Format<double>::kBias + bias, 1);
      magnitude = ((exponent - 1) << mantissa_bits) +
                  static_cast<uint32_t>(round(std::fabs(value) * power_of_two(bias + mantissa_bits - exponent)));
    }
    const uint32_t sign_bit = std::signbit(value) ? sign() : 0;
    if (specials == Specials::nan_for_negative_zero) {
      if (!is_finite(value) || (magnitude > largest() && !saturates)) return sign();
      return magnitude == 0 ? 0 : sign_bit | std::min(magnitude, largest());
    }
    if (specials == Specials::none) return sign_bit | std::min(magnitude, largest());
    if (is_nan(value)) return sign_bit | (largest() + 1) | 1U << (mantissa_bits - 1);
    return sign_bit | std::min(magnitude, largest() + (saturates ? 0 : 1));
  }
};

// For f16 and every narrower floating-point format.
constexpr SmallFloat small_float(ElementFormat format) {
  using enum SmallFloat::Specials;
  switch (format) {
    case ElementFormat::f16:
      return {16, 10, 15, ieee};
    case ElementFormat::bf16:
      return {16, 7, 127, ieee};
    case ElementFormat::fp8_fnuz:
      return {8, 3, 8, nan_for_negative_zero};
    case ElementFormat::bf8_fnuz:
      return {8, 2, 16, nan_for_negative_zero};
    case ElementFormat::fp8:
      return {8, 3, 7, nan_at_top};
    case ElementFormat::bf8:
      return {8, 2, 15, ieee};
    case ElementFormat::fp6:
      return {6, 3, 1, none};
    case ElementFormat::bf6:
      return {6, 2, 3, none};
    default:
      return {4, 1, 1, none};
  }
}

// The power of two that an 8-bit exponent stands for. All ones is NaN.
inline double block_scale(uint32_t exponent) {
  return exponent == 0xff ? default_nan<double>() : power_of_two(static_cast<int>(exponent) - 127);
}

// v_prng_b32: one step of a linear-feedback shift register.
constexpr uint32_t next_random(uint32_t random) { return random << 1 ^ (random >> 31 != 0 ? 197 : 0); }

}  // namespace gcnsim::isa
