// Reciprocals, roots, exponentials, logarithms, sines and cosines. The hardware's tables are not published, so these
// give the nearest value instead, which is within its stated error. Series in double replace the host's library:
// they vectorise, and give the same bits everywhere.

#include <numbers>

#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
// Adding this rounds a small number to an integer, which then sits in the low bits.
constexpr double kRoundingShifter = 0x1.8p52;

// The sum of coefficient(n) * x^n for n below kTerms.
template <int kTerms, class Coefficient>
double series(double x, Coefficient coefficient) {
  return [&]<int... kTerm>(std::integer_sequence<int, kTerm...>) {
    double sum = 0;
    ((sum = sum * x + coefficient(kTerms - 1 - kTerm)), ...);
    return sum;
  }(std::make_integer_sequence<int, kTerms>{});
}

constexpr auto kInverseFactorials = [] {
  std::array<double, 18> inverses{1};
  for (size_t n = 1; n < inverses.size(); ++n) inverses[n] = inverses[n - 1] / static_cast<double>(n);
  return inverses;
}();

double exponential(double x) {
  const double bounded = std::min(std::max(x, -200.0), 200.0);
  const double shifted = bounded + kRoundingShifter;
  const double rest = (bounded - (shifted - kRoundingShifter)) * std::numbers::ln2;
  return series<11>(rest, [](int n) { return kInverseFactorials[n]; }) * power_of_two(std::bit_cast<int64_t>(shifted));
}

double logarithm(double x) {
  const int32_t exponent = biased_exponent(x * std::numbers::sqrt2) - Format<double>::kBias;
  const double mantissa = x * power_of_two(-exponent);
  const double ratio = (mantissa - 1) / (mantissa + 1);
  const double inverse_tanh = ratio * series<8>(ratio * ratio, [](int n) { return 1.0 / (2 * n + 1); });
  const double finite = exponent + 2 * std::numbers::log2e * inverse_tanh;
  const double positive = x < kInfinity ? finite : x;
  const double other = x == 0 ? -kInfinity : default_nan<double>();
  return x > 0 ? positive : other;
}

// The sine of at most a quarter of a turn.
double small_sine(double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return angle * series<9>(-angle * angle, [](int n) { return kInverseFactorials[2 * n + 1]; });
}

double sine(double turns) {
  const double rest = turns - std::rint(turns);
  const double folded = std::fabs(rest) > 0.25 ? std::copysign(0.5, rest) - rest : rest;
  return small_sine(turns == 0 ? turns : folded);
}

double cosine(double turns) { return small_sine(0.25 - std::fabs(turns - std::rint(turns))); }

// For f32, one Newton step in double spares the host's slow double divider. It gives the nearest value for all but two
// of the 2^24 mantissas, and its neighbour for those.
template <Float T>
T reciprocal_root(T value) {
  if constexpr (std::is_same_v<T, float>) {
    const float estimate = 1 / std::sqrt(value);
    const double root = estimate;
    const auto refined = static_cast<float>(root * (1.5 - 0.5 * value * root * root));
    return is_nan(refined) ? estimate : refined;
  } else {
    return static_cast<T>(1 / std::sqrt(double{value}));
  }
}

template <Float T>
T finite_or_largest(T value) {
  return is_infinite(value) ? std::copysign(std::numeric_limits<T>::max(), value) : value;
}

float finite_or_zero(float value) { return is_infinite(value) ? std::copysign(0.0F, value) : value; }

// The first 1216 bits of 2 / pi. The hardware has 1201.
constexpr std::array<uint64_t, 19> kTwoOverPi = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
    0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
    0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};

// A 53-bit segment of 2 / pi, starting where the bits first matter to the argument's reduction.
double reduction_segment(double argument, uint32_t segment) {
  constexpr int kKnownBits = 1201;
  const int exponent = biased_exponent(argument);
  const int first = 53 * static_cast<int>(segment & 31) + std::max(exponent - 1077, 0);
  uint64_t bits = 0;
  for (int bit = first; bit < first + 53; ++bit)
    bits = bits << 1 | (bit < kKnownBits ? kTwoOverPi[bit / 64] >> (63 - bit % 64) & 1 : 0);
  return std::ldexp(static_cast<double>(bits), -53 - first + (exponent >= 1968 ? 128 : 0));
}

Definition& add_approximation(OpcodeTable& table, std::string_view name, std::string_view suffix,
                              const Operation& operation) {
  const Type type = operation.signature.result;
  return table.add({name, suffix}, operation)
      .by(kIgnoresRounding | (type == Type::f32 ? kAlwaysFlushes : Rule{}))
      .costs(type == Type::f64 ? Timing::double_transcendental : Timing::transcendental);
}

template <Float T>
void add_functions(OpcodeTable& table) {
  using Real = Arithmetic<T>;
  constexpr Use kUse = std::is_same_v<T, Half> ? Use::rare : Use::common;
  const auto add = [&](std::string_view name, const Operation& operation,
                       std::string_view f32_alias = "") -> Definition& {
    if (std::is_same_v<T, float> && !f32_alias.empty()) add_approximation(table, f32_alias, "_f32", operation);
    return add_approximation(table, name, kSuffix<T>, operation);
  };
  add("v_rcp", lanewise<kUse>([](T a) -> T { return 1 / Real{a}; }), "v_rcp_iflag");
  add("v_sqrt", lanewise<kUse>([](T a) -> T { return std::sqrt(Real{a}); }));
  add("v_rsq", lanewise<kUse>([](T a) { return reciprocal_root(a); }));
  if constexpr (!std::is_same_v<T, double>) {
    add("v_exp", lanewise<kUse>([](T a) { return static_cast<T>(exponential(a)); }), "v_exp_legacy");
    add("v_log", lanewise<kUse>([](T a) { return static_cast<T>(logarithm(a)); }), "v_log_legacy");
    // These two follow MODE for denormals.
    add("v_sin", lanewise<kUse>([](T a) { return static_cast<T>(sine(a)); })).rules = kIgnoresRounding;
    add("v_cos", lanewise<kUse>([](T a) { return static_cast<T>(cosine(a)); })).rules = kIgnoresRounding;
  }
  if constexpr (!std::is_same_v<T, Half>) {
    add("v_rcp_clamp", lanewise([](T a) { return finite_or_largest(1 / a); }));
    add("v_rsq_clamp", lanewise([](T a) { return finite_or_largest(reciprocal_root(a)); }));
  }
}

}  // namespace

void add_transcendentals(OpcodeTable& table) {
  add_functions<Half>(table);
  add_functions<float>(table);
  add_functions<double>(table);
  add_approximation(table, "v_log_clamp", "_f32",
                    lanewise([](float a) { return finite_or_largest(static_cast<float>(logarithm(a))); }));
  add_approximation(table, "v_rcp_legacy", "_f32", lanewise([](float a) { return finite_or_zero(1 / a); }));
  add_approximation(table, "v_rsq_legacy", "_f32",
                    lanewise([](float a) { return finite_or_zero(reciprocal_root(a)); }));
  table.add("v_trig_preop_f64", lanewise([](double a, uint32_t b) { return reduction_segment(a, b); }))
      .by(kIgnoresRounding)
      .costs(Timing::double_multiply);
}

}  // namespace gcnsim::isa
