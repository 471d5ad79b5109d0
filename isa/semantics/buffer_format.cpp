#include "isa/semantics/buffer_format.hpp"

#include <numeric>

#include "isa/semantics/numbers.hpp"

namespace gcnsim::isa {
namespace {

enum class NumberFormat : uint8_t { unorm, snorm, uscaled, sscaled, uint, sint, snorm_ogl, floating };

// The bits of each component, lowest first. The manuals' names, such as 10_11_11, give the highest first.
using Widths = std::array<uint8_t, 4>;
constexpr std::array<Widths, 16> kDataFormats = {{{},
                                                  {8},
                                                  {16},
                                                  {8, 8},
                                                  {32},
                                                  {16, 16},
                                                  {11, 11, 10},
                                                  {10, 11, 11},
                                                  {2, 10, 10, 10},
                                                  {10, 10, 10, 2},
                                                  {8, 8, 8, 8},
                                                  {32, 32},
                                                  {16, 16, 16, 16},
                                                  {32, 32, 32},
                                                  {32, 32, 32, 32},
                                                  {}}};

const Widths& widths_of(uint32_t format) { return kDataFormats[format & 15]; }
NumberFormat number_format(uint32_t format) { return static_cast<NumberFormat>(format >> 4 & 7); }
bool holds_integers(uint32_t format) {
  return number_format(format) == NumberFormat::uint || number_format(format) == NumberFormat::sint;
}

uint32_t unpack_component(NumberFormat number, int width, uint32_t bits) {
  const double most = power_of_two(width) - 1;
  const int32_t signed_bits = sign_extend(bits, width);
  const auto as_float = [](double value) { return bits_of(static_cast<float>(value)); };
  switch (number) {
    case NumberFormat::unorm:
      return as_float(bits / most);
    case NumberFormat::snorm:
      return as_float(std::max(signed_bits / std::floor(most / 2), -1.0));
    case NumberFormat::snorm_ogl:
      return as_float((2.0 * signed_bits + 1) / most);
    case NumberFormat::uscaled:
      return as_float(bits);
    case NumberFormat::sscaled:
      return as_float(signed_bits);
    case NumberFormat::uint:
      return bits;
    case NumberFormat::sint:
      return signed_bits;
    default:
      // Floats of 10 and 11 bits are f16 with no sign and a shorter mantissa.
      return width == 32 ? bits : as_float(from_bits<Half>(width == 16 ? bits : bits << (15 - width)));
  }
}

uint32_t pack_component(NumberFormat number, int width, uint32_t component) {
  const double most = power_of_two(width) - 1;
  const double most_signed = std::floor(most / 2);
  const double value = from_bits<float>(component);
  const auto rounded = [](double exact, double lowest, double highest) {
    return static_cast<uint32_t>(std::isnan(exact) ? 0 : std::llrint(std::clamp(exact, lowest, highest)));
  };
  switch (number) {
    case NumberFormat::unorm:
      return rounded(value * most, 0, most);
    case NumberFormat::snorm:
      return rounded(value * most_signed, -most_signed, most_signed);
    case NumberFormat::snorm_ogl:
      return rounded((value * most - 1) / 2, -most_signed - 1, most_signed);
    case NumberFormat::uscaled:
      return rounded(std::trunc(value), 0, most);
    case NumberFormat::sscaled:
      return rounded(std::trunc(value), -most_signed - 1, most_signed);
    case NumberFormat::uint:
      return rounded(component, 0, most);
    case NumberFormat::sint:
      return rounded(static_cast<int32_t>(component), -most_signed - 1, most_signed);
    default:
      if (width >= 16) return width == 32 ? component : Half(value).bits;
      return value < 0 ? 0 : Half(value).bits >> (15 - width);
  }
}

}  // namespace

uint8_t element_bytes(uint32_t format) {
  return std::reduce(widths_of(format).begin(), widths_of(format).end(), 0) / 8;
}

uint32_t component_count(uint32_t format) {
  return std::ranges::count_if(widths_of(format), [](auto width) { return width != 0; });
}

uint32_t format_one(uint32_t format) { return holds_integers(format) ? 1 : bits_of(1.0F); }

Element unpack_element(uint32_t format, const Element& stored) {
  const Widths& widths = widths_of(format);
  Element components = {0, 0, 0, format_one(format)};
  for (int i = 0, at = 0; i < 4 && widths[i] != 0; at += widths[i++]) {
    components[i] =
        unpack_component(number_format(format), widths[i], extract_bits(stored[at / 32], at % 32, widths[i]));
  }
  return components;
}

Element pack_element(uint32_t format, const Element& components) {
  const Widths& widths = widths_of(format);
  Element stored{};
  for (int i = 0, at = 0; i < 4 && widths[i] != 0; at += widths[i++]) {
    stored[at / 32] |= extract_bits(pack_component(number_format(format), widths[i], components[i]), 0, widths[i])
                       << at % 32;
  }
  return stored;
}

uint32_t narrow_component(uint32_t format, uint32_t component) {
  return holds_integers(format) ? component & 0xffff : Half(from_bits<float>(component)).bits;
}

uint32_t widen_component(uint32_t format, uint32_t half) {
  return unpack_component(holds_integers(format) ? number_format(format) : NumberFormat::floating, 16, half & 0xffff);
}

}  // namespace gcnsim::isa
