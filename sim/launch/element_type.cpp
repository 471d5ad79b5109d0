#include "sim/launch/element_type.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <string>
#include "isa/number_text.hpp"
#include "isa/semantics/small_floats.hpp"

namespace gcnsim::sim {
namespace {

constexpr auto kTypeNames =
    std::to_array<std::string_view>({"i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "f32", "f64", "bf16",
                                     "fp8", "bf8", "fp8_fnuz", "bf8_fnuz"});

// Of a floating-point type of 16 bits or fewer.
isa::SmallFloat format_of(ElementType type) {
  using Format = isa::ElementFormat;
  constexpr std::array kFormats = {Format::bf16, Format::fp8, Format::bf8, Format::fp8_fnuz, Format::bf8_fnuz};
  return isa::small_float(type == ElementType::f16
                              ? Format::f16
                              : kFormats.at(static_cast<size_t>(type) - static_cast<size_t>(ElementType::bf16)));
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
  constexpr std::array<uint8_t, kTypeNames.size()> kSizes = {1, 1, 2, 2, 4, 4, 8, 8, 2, 4, 8, 2, 1, 1, 1, 1};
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
    if (!value) return std::nullopt;
    store_element(type, *value, bytes.data());
    if (!std::isnan(*value) && !std::isfinite(load_float(type, bytes.data())) &&
        load_float(type, bytes.data()) != *value)
      return std::nullopt;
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
  const int64_t bits = is_float(type) ? int64_t{format_of(type).nearest(value, false)} : static_cast<int64_t>(value);
  std::memcpy(bytes, &bits, size_of(type));
}

double load_float(ElementType type, const uint8_t* bytes) {
  uint64_t bits = 0;
  std::memcpy(&bits, bytes, size_of(type));
  if (type == ElementType::f64) return std::bit_cast<double>(bits);
  const auto low = static_cast<uint32_t>(bits);
  return type == ElementType::f32 ? std::bit_cast<float>(low) : format_of(type).decode(low);
}

ElementType npy_type(ElementType type) {
  return type < ElementType::bf16 ? type : size_of(type) == 2 ? ElementType::u16 : ElementType::u8;
}

}  // namespace gcnsim::sim
