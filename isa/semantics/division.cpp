// The steps of a correctly rounded division. The manuals' pseudocode for them does not divide correctly; the rules
// here are those of AMD's rocjitsu emulator.

#include <cfenv>

#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

template <Float T>
struct Scaling {
  static constexpr bool kSingle = std::is_same_v<T, float>;
  static constexpr auto kUp = static_cast<T>(kSingle ? 0x1p64 : 0x1p128);
  static constexpr T kDown = 1 / kUp;
  static constexpr int kWideGap = kSingle ? 96 : 768;
  static constexpr int kHugeExponent = 2 * Format<T>::kBias - 1;
  static constexpr int kTinyExponent = Format<T>::kMantissaBits + 1;
};

// Scales `value`, which is the denominator or the numerator, so that no later step meets a denormal. The flag says
// that only one of the two was scaled, which v_div_fmas must undo.
template <Float T>
Flagged<T> divide_scale(T value, T denominator, T numerator) {
  using S = Scaling<T>;
  using Bits = Format<T>::Bits;
  // Conditions are masks of all ones or zeros, since the compiler does not vectorise this many branches.
  const auto below = [](Bits a, Bits b) -> Bits { return -((a - b) >> (kBitCount<Bits> - 1)); };
  const Bits d = magnitude_bits(denominator) >> Format<T>::kMantissaBits;
  const Bits n = magnitude_bits(numerator) >> Format<T>::kMantissaBits;
  const Bits huge_quotient = below(d + S::kWideGap - 1, n);
  const Bits tiny_quotient = below(n + S::kWideGap - 1, d);
  const Bits huge_denominator = below(S::kHugeExponent - 1, d);
  const Bits tiny_operand = below(d, 1) | below(n, S::kTinyExponent + 1);
  const Bits is_denominator = -Bits{value == denominator};
  const Bits grows_alone = (huge_quotient & is_denominator) | (tiny_quotient & ~is_denominator);
  const Bits alone = huge_quotient | tiny_quotient;
  const Bits up = ~huge_denominator & (grows_alone | (tiny_operand & ~alone));
  const Bits down = huge_denominator & ~grows_alone;
  const Bits step = bits_of(S::kUp) - bits_of(T{1});
  const T scaled = value * from_bits<T>(bits_of(T{1}) + (up & step) - (down & step));
  const Bits has_zero = below(magnitude_bits(denominator), 1) | below(magnitude_bits(numerator), 1);
  return {from_bits<T>(bits_of(scaled) | has_zero), alone != 0};
}

template <Float T>
struct DivideScale {
  Flagged<T> operator()(T a, T b, T c) const { return divide_scale(a, b, c); }
};

// Nothing is scaled if all exponents lie in a band around that of 1, as they nearly always do.
template <Float T>
[[gnu::always_inline]] inline bool divide_scale_loop(LaneArguments& arguments) {
  constexpr int kTop = sizeof(T) / 4 - 1;
  constexpr int kShift = Format<T>::kMantissaBits % 32 + 1;
  constexpr uint32_t kBand = Scaling<T>::kWideGap << kShift;
  constexpr uint32_t kLeast = (uint32_t{Format<T>::kBias} << kShift) - kBand / 2;
  const auto [value, denominator, numerator] = arguments.src;
  uint32_t furthest = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    furthest = std::max(furthest, 2 * value[kTop][lane] - kLeast);
    furthest = std::max(furthest, 2 * denominator[kTop][lane] - kLeast);
    furthest = std::max(furthest, 2 * numerator[kTop][lane] - kLeast);
  }
  if (furthest >= kBand) return careful_lane_loop<DivideScale<T>>(arguments);
  for (int i = 0; i <= kTop; ++i) copy_lanes(arguments.dst[i], kAllLanes, value[i]);
  arguments.mask = 0;
  return false;
}

// A fused multiply-add, scaled and then rounded once.
template <Float T>
T scaled_fma(T a, T b, T c) {
  using S = Scaling<T>;
  const T sum = std::fma(a, b, c);
  if (std::fabs(c) >= 2) return sum * S::kUp;
  const T result = sum * S::kDown;
  // Rounding twice goes wrong only if the first lands midway between two denormals. What it lost breaks the tie.
  constexpr T kMidway = std::numeric_limits<T>::denorm_min() * S::kUp / 2;
  if (std::fabs(sum - result * S::kUp) != kMidway || std::fegetround() != FE_TONEAREST) return result;
  const long double lost = std::fmal(a, b, static_cast<long double>(c) - sum);
  return lost == 0 ? result : std::copysign((sum + (lost > 0 ? kMidway : -kMidway)) * S::kDown, sum);
}

template <Float T>
struct DivideFmas {
  T operator()(T a, T b, T c, bool scales) const { return scales ? scaled_fma(a, b, c) : std::fma(a, b, c); }
};

template <Float T>
struct UnscaledFmas {
  T operator()(T a, T b, T c) const { return std::fma(a, b, c); }
};

// VCC is nearly always zero, and only the loop for that case vectorises.
template <Float T>
[[gnu::always_inline]] inline bool divide_fmas_loop(LaneArguments& arguments) {
  if (arguments.mask != 0) [[unlikely]]
    return portable_lane_loop<DivideFmas<T>>(arguments);
  return quick_lane_loop<UnscaledFmas<T>>(arguments);
}

template <Float T>
T divide_fixup(T quotient, T denominator, T numerator) {
  using F = Format<T>;
  using Bits = F::Bits;
  const Bits d = magnitude_bits(denominator);
  const Bits n = magnitude_bits(numerator);
  const bool underflows = biased_exponent(numerator) - biased_exponent(denominator) < -(F::kBias + F::kMantissaBits);
  Bits result = std::min(magnitude_bits(quotient), F::kExponent);
  result = (d == F::kExponent) | (n == 0) | underflows ? 0 : result;
  result = (d == 0) | (n == F::kExponent) ? F::kExponent : result;
  result |= (bits_of(denominator) ^ bits_of(numerator)) & F::kSign;
  result = (d == n) & ((d == 0) | (d == F::kExponent)) ? F::kDefaultNan : result;
  result = is_nan(denominator) ? bits_of(denominator) | F::kQuiet : result;
  return from_bits<T>(is_nan(numerator) ? bits_of(numerator) | F::kQuiet : result);
}

template <Float T>
void add_division_steps(OpcodeTable& table, Timing step, Timing fmas) {
  constexpr Use kUse = std::is_same_v<T, float> ? Use::hot : Use::common;
  table
      .add({"v_div_scale", kSuffix<T>},
           {.signature = TraitsOf<DivideScale<T>>::kSignature, .lane_loop = kVersions<divide_scale_loop<T>>})
      .costs(step);
  table
      .add({"v_div_fmas", kSuffix<T>},
           {.signature = TraitsOf<DivideFmas<T>>::kSignature, .lane_loop = kVersions<divide_fmas_loop<T>>})
      .with(kDivFmas)
      .by(kKeepsDenormalInputs)
      .costs(fmas);
  table.add({"v_div_fixup", kSuffix<T>}, lanewise<kUse>([](T a, T b, T c) { return divide_fixup(a, b, c); }))
      .by(kOwnNans)
      .costs(step);
}

}  // namespace

void add_division(OpcodeTable& table) {
  add_division_steps<float>(table, Timing::divide_step32, Timing::divide_step32);
  add_division_steps<double>(table, Timing::double_add, Timing::double_multiply);
  const Operation& fixup = lanewise([](Half a, Half b, Half c) { return divide_fixup(a, b, c); });
  table.add("v_div_fixup_f16", fixup).by(kOwnNans | kKeepsHalf);
  table.add("v_div_fixup_legacy_f16", fixup).by(kOwnNans);
}

}  // namespace gcnsim::isa
