#include "sim/launch/element_type.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>
#include "isa/number_text.hpp"

namespace gcnsim::sim {
namespace {

constexpr std::array<std::string_view, 11> kTypeNames = {"i8",  "u8",  "i16", "u16", "i32", "u32",
                                                         "i64", "u64", "f16", "f32", "f64"};

uint16_t to_half(double value) {
  constexpr double kOverflow = 65520;
  const uint16_t sign = std::signbit(value) ? 0x8000 : 0;
  const double magnitude = std::fabs(value);
  if (std::isnan(value)) return sign | 0x7e00;
  if (magnitude >= kOverflow) return sign | 0x7c00;
  const int exponent = magnitude == 0 ? -14 : std::max(std::ilogb(magnitude), -14);
  // The hidden bit, and a carry out of the fraction, add into the exponent field.
  return sign | (((exponent + 14) << 10) + static_cast<int>(std::nearbyint(std::ldexp(magnitude, 10 - exponent))));
}

std::optional<double> parse_real(std::string_view text) {
  std::string plain(text);
  // YAML writes .inf and .nan; C programmers write 2.5f.
  if (const size_t dot = plain.find('.'); dot <= 1 && plain.size() == dot + 4 && std::isalpha(plain[dot + 1]) != 0) {
    plain.erase(dot, 1);
  } else if (plain.ends_with('f') && dot != std::string::npos) {
    plain.pop_back();
  }
  if (plain.starts_with('+')) plain.erase(0, 1);
  return parse_number<double>(plain);
}

// Hexadecimal gives a bit pattern, so it may fill the sign bit.
std::optional<uint64_t> parse_integer(std::string_view text, uint32_t bits, bool is_signed) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const bool hex = text.starts_with("0x") || text.starts_with("0X");
  if (hex) text.remove_prefix(2);
  const auto digits = parse_number<uint64_t>(text, hex ? 16 : 10);
  uint64_t magnitude = digits.value_or(0);
  if (!digits) {
    // 1e6 and 256.0 are whole numbers too.
    const auto real = hex || text.starts_with('-') ? std::nullopt : parse_real(text);
    if (!real || *real != std::floor(*real) || *real > 0x1p53) return std::nullopt;
    magnitude = static_cast<uint64_t>(*real);
  }
  const uint64_t all_ones = UINT64_MAX >> (64 - bits);
  const uint64_t most = negative ? (is_signed ? all_ones / 2 + 1 : 0) : is_signed && !hex ? all_ones / 2 : all_ones;
  if (magnitude > most) return std::nullopt;
  return negative ? 0 - magnitude : magnitude;
}

}  // namespace

uint32_t size_of(ElementType type) {
  constexpr std::array<uint8_t, kTypeNames.size()> kSizes = {1, 1, 2, 2, 4, 4, 8, 8, 2, 4, 8};
  return kSizes[static_cast<size_t>(type)];
}

bool is_float(ElementType type) { return type >= ElementType::f16; }

std::string_view name(ElementType type) { return kTypeNames[static_cast<size_t>(type)]; }

std::optional<ElementType> find_element_type(std::string_view name) {
  const auto* found = std::ranges::find(kTypeNames, name);
  if (found == kTypeNames.end()) return std::nullopt;
  return static_cast<ElementType>(found - kTypeNames.begin());
}

std::optional<std::vector<uint8_t>> parse_element(ElementType type, std::string_view text) {
  std::vector<uint8_t> bytes(size_of(type));
  if (is_float(type)) {
    const auto value = parse_real(text);
    const double overflow = type == ElementType::f16 ? 65520 : type == ElementType::f32 ? 0x1.ffffffp127 : INFINITY;
    if (!value || (std::isfinite(*value) && std::fabs(*value) >= overflow)) return std::nullopt;
    store_element(type, *value, bytes.data());
  } else {
    const auto value = parse_integer(text, 8 * size_of(type), name(type).starts_with('i'));
    if (!value) return std::nullopt;
    std::memcpy(bytes.data(), &*value, bytes.size());
  }
  return bytes;
}

void store_element(ElementType type, double value, uint8_t* bytes) {
  const auto put = [&](auto element) { std::memcpy(bytes, &element, sizeof element); };
  if (type == ElementType::f64) return put(value);
  if (type == ElementType::f32) return put(static_cast<float>(value));
  if (type == ElementType::f16) return put(to_half(value));
  const auto integer = static_cast<int64_t>(value);
  std::memcpy(bytes, &integer, size_of(type));
}

}  // namespace gcnsim::sim
