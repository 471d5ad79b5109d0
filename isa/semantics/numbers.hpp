#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

// Number formats and bit fields. Everything here is free of branches that a compiler cannot turn into selects.

namespace gcnsim::isa {

constexpr uint32_t low_bits(uint32_t count) { return (uint32_t{1} << count) - 1; }

constexpr int32_t sign_extend(uint32_t value, int width) {
  return static_cast<int32_t>(value << (32 - width)) >> (32 - width);
}

template <class T>
constexpr uint32_t kBitCount = 8 * sizeof(T);

// `width` bits from `offset` up, extended as T is signed or not.
template <class T>
constexpr T extract_bits(T value, uint32_t offset, uint32_t width) {
  using Unsigned = std::make_unsigned_t<T>;
  const uint32_t spare = (kBitCount<T> - std::min(width, kBitCount<T>)) % kBitCount<T>;
  const T extracted = static_cast<T>(static_cast<Unsigned>(value >> offset) << spare) >> spare;
  return width == 0 ? 0 : extracted;
}

template <class T>
constexpr T reverse_bits(T value) {
  T mask = ~T{0};
  for (uint32_t shift = kBitCount<T> / 2; shift > 0; shift /= 2) {
    mask ^= mask << shift;
    value = (value >> shift & mask) | (value << shift & ~mask);
  }
  return value;
}

// Bit searches give -1 when they find nothing.
template <class T>
constexpr int32_t first_one_from_bottom(T value) {
  return value == 0 ? -1 : std::countr_zero(value);
}
template <class T>
constexpr int32_t first_one_from_top(T value) {
  return value == 0 ? -1 : std::countl_zero(value);
}
template <class T>
constexpr int32_t first_unlike_sign(T value) {
  return first_one_from_top(static_cast<std::make_unsigned_t<T>>(value < 0 ? ~value : value));
}

constexpr double power_of_two(int64_t exponent) { return std::bit_cast<double>((exponent + 1023) << 52); }

// An f16. Arithmetic on it is done in double, where sums and products are exact, and then rounded once.
struct Half {
  uint32_t bits = 0;

  Half() = default;

  // Rounds in the host's current direction.
  Half(double value) {
    const uint32_t high = std::bit_cast<uint64_t>(value) >> 32;
    const uint32_t exponent = std::min(std::max(high >> 20 & 0x7ff, 1023U - 14), 1023U + 16);
    // Adding this leaves no room for the bits that an f16 lacks.
    const auto shifter = std::bit_cast<double>(uint64_t{(high & 0x80000000) | (exponent + 42) << 20} << 32);
    const auto rounded = static_cast<float>(value + shifter - shifter);
    // The scaled f32 overflows just when the f16 would, to infinity or the largest number as the direction says.
    const uint32_t scaled = std::bit_cast<uint32_t>(rounded * 0x1p112F) & 0x7fffffff;
    const auto subnormal = static_cast<int32_t>(std::min(0x1p-14F, std::fabs(rounded)) * 0x1p24F);
    const uint32_t finite = subnormal < 0x400 ? subnormal : (scaled >> 13) - (224 << 10);
    bits = (high >> 16 & 0x8000) | finite;
  }

  operator double() const {
    const uint32_t magnitude = (bits & 0x7fff) << 13;
    const auto subnormal = std::bit_cast<uint32_t>(static_cast<float>(static_cast<int32_t>(magnitude)) * 0x1p-37F);
    const uint32_t normal = magnitude + (magnitude >= 0x7c00 << 13 ? 224 << 23 : 112 << 23);
    return std::bit_cast<float>((bits & 0x8000) << 16 | (magnitude < 0x400 << 13 ? subnormal : normal));
  }
};

// A bf16: the upper half of an f32.
struct Bfloat {
  uint32_t bits = 0;

  explicit Bfloat(uint32_t dword) : bits(dword & 0xffff) {}

  static Bfloat nearest(float value) {
    const auto whole = std::bit_cast<uint32_t>(value);
    return Bfloat(std::isnan(value) ? whole >> 16 | 0x40 : (whole + 0x7fff + (whole >> 16 & 1)) >> 16);
  }

  float value() const { return std::bit_cast<float>(bits << 16); }
};

template <class T>
concept Float = std::is_floating_point_v<T> || std::is_same_v<T, Half>;

// The host type in which arithmetic on T is done.
template <Float T>
using Arithmetic = std::conditional_t<std::is_same_v<T, float>, float, double>;

template <Float T>
struct Format {
  using Bits = std::conditional_t<std::is_same_v<T, double>, uint64_t, uint32_t>;
  static constexpr int kWidth = std::is_same_v<T, Half> ? 16 : kBitCount<T>;
  static constexpr int kMantissaBits = kWidth == 16 ? 10 : kWidth == 32 ? 23 : 52;
  static constexpr int kBias = (1 << (kWidth - kMantissaBits - 2)) - 1;
  static constexpr Bits kSign = Bits{1} << (kWidth - 1);
  static constexpr Bits kMantissa = (Bits{1} << kMantissaBits) - 1;
  static constexpr Bits kExponent = kSign - 1 - kMantissa;
  static constexpr Bits kQuiet = Bits{1} << (kMantissaBits - 1);
  static constexpr Bits kDefaultNan = kSign | kExponent | kQuiet;
};

template <Float T>
auto bits_of(T value) {
  if constexpr (std::is_same_v<T, Half>) {
    return value.bits;
  } else {
    return std::bit_cast<typename Format<T>::Bits>(value);
  }
}

template <Float T>
T from_bits(typename Format<T>::Bits bits) {
  if constexpr (std::is_same_v<T, Half>) {
    Half half;
    half.bits = bits & 0xffff;
    return half;
  } else {
    return std::bit_cast<T>(bits);
  }
}

template <Float T>
auto magnitude_bits(T value) {
  return bits_of(value) & (Format<T>::kSign - 1);
}
template <Float T>
int32_t biased_exponent(T value) {
  return static_cast<int32_t>(magnitude_bits(value) >> Format<T>::kMantissaBits);
}
template <Float T>
bool is_nan(T value) {
  if constexpr (std::is_same_v<T, Half>) {
    return magnitude_bits(value) > Format<T>::kExponent;
  } else {
    return std::isnan(value);
  }
}
template <Float T>
bool is_signalling(T value) {
  return magnitude_bits(value) - (Format<T>::kExponent + 1) < Format<T>::kQuiet - 1;
}
template <Float T>
bool is_infinite(T value) {
  return magnitude_bits(value) == Format<T>::kExponent;
}
template <Float T>
bool is_finite(T value) {
  return (bits_of(value) & Format<T>::kExponent) != Format<T>::kExponent;
}
template <Float T>
T default_nan() {
  return from_bits<T>(Format<T>::kDefaultNan);
}
template <Float T>
T quieted(T value) {
  return from_bits<T>(bits_of(value) | Format<T>::kQuiet);
}

// A denormal becomes a zero of the same sign, if `wanted`.
template <Float T>
T flush(T value, bool wanted = true) {
  using Bits = Format<T>::Bits;
  const Bits dropped = -Bits{wanted} & Format<T>::kMantissa;
  const Bits bits = bits_of(value);
  return from_bits<T>(bits & ~((bits & Format<T>::kExponent) == 0 ? dropped : 0));
}

// Truncates and saturates; NaN gives 0.
template <class Integer, class T>
Integer to_integer(T value) {
  using Limits = std::numeric_limits<Integer>;
  constexpr auto kLowest = static_cast<T>(Limits::min());
  constexpr auto kBeyond = static_cast<T>(int64_t{Limits::max()} + 1);
  const T above = value > kLowest ? value : kLowest;
  const auto inside = static_cast<Integer>(above < kBeyond ? above : 0);
  const Integer saturated = value >= kBeyond ? Limits::max() : inside;
  return std::isnan(value) ? 0 : saturated;
}

template <class Integer, class T>
constexpr Integer saturate(T value) {
  return static_cast<Integer>(
      std::clamp<T>(value, std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()));
}

}  // namespace gcnsim::isa
