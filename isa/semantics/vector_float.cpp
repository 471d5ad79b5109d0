// Vector floating-point arithmetic in f16, f32 and f64, with its packed and mixed-precision forms.

#include "isa/semantics/float_order.hpp"
#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

template <class T>
constexpr bool kIsHalf = std::is_same_v<T, Half>;
template <class T>
constexpr bool kIsDouble = std::is_same_v<T, double>;
template <class T>
constexpr Use kFloatUse = kIsHalf<T> ? Use::common : Use::hot;

template <Float T>
T fused(T a, T b, T c) {
  if constexpr (kIsHalf<T>) {
    return a * b + c;
  } else {
    return std::fma(a, b, c);
  }
}

// v_mad rounds and flushes the product before it adds.
template <Float T>
T unfused(T a, T b, T c) {
  return flush<T>(a * b) + c;
}

// DirectX 9's rule: zero times anything is zero.
float legacy_product(float a, float b) {
  const float product = a * b;
  return a == 0 ? 0 : b == 0 ? 0 : product;
}

template <Float T>
void add_packed(OpcodeTable& table, std::string_view name, const Operation& operation) {
  if (kIsDouble<T>) return;
  table.add({"v_pk_", name, kSuffix<T>}, operation)
      .by(kPacked)
      .costs(kIsHalf<T> ? Timing::full_rate : Timing::packed_f32);
}

// The forms of a multiply-add that take the addend from the destination, or an operand from a literal.
void add_short_forms(OpcodeTable& table, std::string_view accumulating, std::string_view stem, std::string_view suffix,
                     const Definition& row) {
  const auto add = [&](OpcodeTable::NameParts name, uint32_t rule) {
    table.add(name, row).by(row.rules | rule).costs(row.timing);
  };
  add({accumulating, suffix}, kAccumulates);
  if (stem.empty()) return;
  add({stem, "mk", suffix}, kLiteralFactor);
  add({stem, "ak", suffix}, kLiteralAddend);
}

template <Float T>
void add_float_arithmetic(OpcodeTable& table) {
  constexpr Use kUse = kFloatUse<T>;
  constexpr uint32_t kHalfRule = kIsHalf<T> ? kKeepsHalf : Rule{};
  constexpr Timing kMultiply = kIsDouble<T> ? Timing::double_multiply : Timing::full_rate;
  add_packed<T>(
      table, "add",
      table.add({"v_add", kSuffix<T>}, lanewise<kUse>([](T a, T b) -> T { return a + b; })).with(kCommutative));
  add_packed<T>(table, "mul",
                table.add({"v_mul", kSuffix<T>}, lanewise<kUse>([](T a, T b) -> T { return a * b; }))
                    .with(kCommutative)
                    .costs(kMultiply));
  const Definition& fma = table.add({"v_fma", kSuffix<T>}, lanewise<kUse>([](T a, T b, T c) { return fused(a, b, c); }))
                              .with(kCommutative)
                              .by(kHalfRule)
                              .costs(std::is_same_v<T, float> ? Timing::fma32 : kMultiply);
  add_packed<T>(table, "fma", fma);
  if constexpr (kIsHalf<T>) {
    table.add("v_fma_legacy_f16", fma);
    table.add("v_pk_fmac_f16", fma).by(kPacked | kAccumulates);
  } else {
    add_short_forms(table, "v_fmac", kIsDouble<T> ? "" : "v_fma", kSuffix<T>, fma);
  }
  if constexpr (!kIsDouble<T>) {
    constexpr Use kSeldomHalf = kIsHalf<T> ? Use::rare : kUse;
    table.add({"v_sub", kSuffix<T>}, lanewise<kUse>([](T a, T b) -> T { return a - b; }));
    table.add({"v_subrev", kSuffix<T>}, lanewise<kSeldomHalf>([](T a, T b) -> T { return b - a; }));
    const Definition& mad =
        table.add({"v_mad", kSuffix<T>}, lanewise<kSeldomHalf>([](T a, T b, T c) { return unfused(a, b, c); }))
            .with(kCommutative)
            .by(kAlwaysFlushes | kHalfRule);
    add_short_forms(table, "v_mac", "v_mad", kSuffix<T>, mad);
    if (kIsHalf<T>) table.add("v_mad_legacy_f16", mad).by(kAlwaysFlushes);
  }
}

void add_mixed_precision(OpcodeTable& table) {
  const auto mixed = [&](std::string_view stem, const Operation& to_f16, uint32_t rules) {
    const Definition& to_f32 = *std::ranges::find(table.rows(), std::string(stem) + "_f32", &Opcode::name);
    table.add({stem, "_mix_f32"}, to_f32).by(kMixed | rules);
    table.add({stem, "_mixlo_f16"}, to_f16).by(kMixed | kKeepsHalf | rules);
    table.add({stem, "_mixhi_f16"}, to_f16).by(kMixed | kKeepsHalf | kHighHalf | rules);
  };
  mixed("v_mad", lanewise([](float a, float b, float c) -> Half { return unfused(a, b, c); }), kAlwaysFlushes);
  mixed("v_fma", common([](float a, float b, float c) -> Half { return fused(a, b, c); }), 0);
}

template <Float T>
T smaller(T a, T b, Context context) {
  return extreme<false>(a, b, (context.mode & kIeeeMode) != 0);
}

template <Float T>
T larger(T a, T b, Context context) {
  return extreme<true>(a, b, (context.mode & kIeeeMode) != 0);
}

// IEEE 754's minimum and maximum, in which a NaN wins.
template <bool kLarger, Float T, Use kUse>
const Operation& strict_extreme() {
  return lanewise<kUse>([](T a, T b, T c) {
    const T ordered = extreme<kLarger>(extreme<kLarger>(a, b, false), c, false);
    return is_nan(a) || is_nan(b) || is_nan(c) ? default_nan<T>() : ordered;
  });
}

template <Float T>
void add_float_ordering(OpcodeTable& table) {
  constexpr uint32_t kRules = kFlushesFromGfx9 | kOwnNans;
  constexpr Use kUse = kIsHalf<T> ? Use::rare : Use::common;
  const Operation& min = lanewise<kUse>([](T a, T b, Context x) { return smaller(a, b, x); });
  const Operation& max = lanewise<kUse>([](T a, T b, Context x) { return larger(a, b, x); });
  table.add({"v_min", kSuffix<T>}, min).by(kRules);
  table.add({"v_max", kSuffix<T>}, max).by(kRules);
  if constexpr (kIsHalf<T>) {
    table.add("v_pk_min_f16", min).by(kRules | kPacked);
    table.add("v_pk_max_f16", max).by(kRules | kPacked);
  }
  if constexpr (!kIsDouble<T>) {
    const auto three = [&](std::string_view name, const Operation& operation) {
      table.add({name, kSuffix<T>}, operation).by(kRules | (kIsHalf<T> ? kKeepsHalf : Rule{}));
    };
    three("v_min3", lanewise<kUse>([](T a, T b, T c, Context x) { return smaller(smaller(a, b, x), c, x); }));
    three("v_max3", lanewise<kUse>([](T a, T b, T c, Context x) { return larger(larger(a, b, x), c, x); }));
    three("v_med3", lanewise([](T a, T b, T c, Context x) {
            if (is_nan(a) || is_nan(b) || is_nan(c)) return smaller(smaller(a, b, x), c, x);
            return larger(smaller(a, b, x), smaller(larger(a, b, x), c, x), x);
          }));
    constexpr std::string_view kPrefix = kIsHalf<T> ? "v_pk_" : "v_";
    table.add({kPrefix, "minimum3", kSuffix<T>}, strict_extreme<false, T, kUse>()).by(kIsHalf<T> ? kPacked : Rule{});
    table.add({kPrefix, "maximum3", kSuffix<T>}, strict_extreme<true, T, kUse>()).by(kIsHalf<T> ? kPacked : Rule{});
  }
}

template <Float T>
T scaled(T value, int32_t exponent) {
  if constexpr (kIsDouble<T>) {
    return std::ldexp(value, exponent);
  } else {
    return static_cast<T>(value * power_of_two(std::clamp(exponent, -400, 400)));
  }
}

template <Float T>
void add_rounding_and_exponents(OpcodeTable& table) {
  using Real = Arithmetic<T>;
  using Exponent = std::conditional_t<kIsHalf<T>, int16_t, int32_t>;
  constexpr Use kUse = kIsHalf<T> ? Use::rare : Use::common;
  const auto exact = [&](std::string_view name, const Operation& operation) {
    table.add({name, kSuffix<T>}, operation).by(kIgnoresRounding);
  };
  exact("v_trunc", lanewise<kUse>([](T a) -> T { return std::trunc(Real{a}); }));
  exact("v_floor", lanewise<kUse>([](T a) -> T { return std::floor(Real{a}); }));
  exact("v_ceil", lanewise<kUse>([](T a) -> T { return std::ceil(Real{a}); }));
  exact("v_rndne", lanewise<kUse>([](T a) -> T { return std::rint(Real{a}); }));
  table.add({"v_fract", kSuffix<T>}, lanewise<kUse>([](T a) {
              // When rounding down, a host without a floor instruction gives -0 for the floor of 0.
              const T fraction = a - std::copysign(std::floor(Real{a}), Real{a});
              const auto one = bits_of(T(1));
              return from_bits<T>(bits_of(fraction) - (bits_of(fraction) == one ? 1 : 0));
            }));
  exact("v_frexp_mant", lanewise([](T a) -> T {
          int exponent = 0;
          return std::frexp(Real{a}, &exponent);
        }));
  table.add({"v_frexp_exp", kSuffix<Exponent>, kSuffix<T>}, lanewise([](T a) -> Exponent {
              int exponent = 0;
              if (is_finite(a)) std::frexp(Real{a}, &exponent);
              return exponent;
            }));
  table.add({"v_ldexp", kSuffix<T>},
            lanewise<std::is_same_v<T, float> ? Use::common : Use::rare>([](T a, Exponent b) { return scaled(a, b); }));
}

struct CubeFace {
  float id;
  float s;
  float t;
  float major;
};

CubeFace cube_face(float x, float y, float z) {
  if (std::fabs(z) >= std::fabs(x) && std::fabs(z) >= std::fabs(y))
    return {z < 0 ? 5.0F : 4.0F, z < 0 ? -x : x, -y, 2 * z};
  if (std::fabs(y) >= std::fabs(x)) return {y < 0 ? 3.0F : 2.0F, x, y < 0 ? -z : z, 2 * y};
  return {x < 0 ? 1.0F : 0.0F, x < 0 ? z : -z, -y, 2 * x};
}

void add_shader_arithmetic(OpcodeTable& table) {
  const Operation& mad = lanewise([](float a, float b, float c) { return flush(legacy_product(a, b)) + c; });
  table.add("v_mul_legacy_f32", lanewise([](float a, float b) { return legacy_product(a, b); })).with(kCommutative);
  table.add("v_mad_legacy_f32", mad).by(kAlwaysFlushes);
  table.add("v_mac_legacy_f32", mad).by(kAlwaysFlushes | kAccumulates);
  table.add("v_min_legacy_f32", lanewise([](float a, float b) { return a < b ? a : b; })).by(kNeverFlushes | kOwnNans);
  table.add("v_max_legacy_f32", lanewise([](float a, float b) { return a >= b ? a : b; })).by(kNeverFlushes | kOwnNans);
  table.add("v_mullit_f32", lanewise([](float a, float b, float c) {
              constexpr float kLowest = std::numeric_limits<float>::lowest();
              return b > kLowest && c > 0 ? legacy_product(a, b) : kLowest;
            }));
  table.add("v_cubeid_f32", lanewise([](float x, float y, float z) { return cube_face(x, y, z).id; }));
  table.add("v_cubesc_f32", lanewise([](float x, float y, float z) { return cube_face(x, y, z).s; }));
  table.add("v_cubetc_f32", lanewise([](float x, float y, float z) { return cube_face(x, y, z).t; }));
  table.add("v_cubema_f32", lanewise([](float x, float y, float z) { return cube_face(x, y, z).major; }));
}

template <Float T>
void add_float_format(OpcodeTable& table) {
  add_float_arithmetic<T>(table);
  add_float_ordering<T>(table);
  add_rounding_and_exponents<T>(table);
}

}  // namespace

void add_vector_float(OpcodeTable& table) {
  add_float_format<Half>(table);
  add_float_format<float>(table);
  add_float_format<double>(table);
  add_mixed_precision(table);
  add_shader_arithmetic(table);
}

}  // namespace gcnsim::isa
