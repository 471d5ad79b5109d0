#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace gcnsim::sim {

enum class ElementType : uint8_t {
  i8,
  u8,
  i16,
  u16,
  i32,
  u32,
  i64,
  u64,
  f16,
  f32,
  f64,
  bf16,
  fp8,
  bf8,
  fp8_fnuz,
  bf8_fnuz
};

uint32_t size_of(ElementType type);
bool is_float(ElementType type);
std::string_view name(ElementType type);
std::optional<ElementType> find_element_type(std::string_view name);

// The little-endian bytes of a number as typed. Empty if the text is not a number that the type can hold.
std::optional<std::vector<uint8_t>> parse_element(ElementType type, std::string_view text);

// The value of a floating-point element.
double load_float(ElementType type, const uint8_t* bytes);

// The type that a .npy file stores it as: NumPy has no bf16 and no 8-bit floats, so those go as their bits.
ElementType npy_type(ElementType type);

// Writes the element nearest to `value`; integers wrap.
void store_element(ElementType type, double value, uint8_t* bytes);

}  // namespace gcnsim::sim
