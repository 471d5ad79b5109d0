#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace gcnsim::sim {

enum class ElementType : uint8_t { i8, u8, i16, u16, i32, u32, i64, u64, f16, f32, f64 };

uint32_t size_of(ElementType type);
bool is_float(ElementType type);
std::string_view name(ElementType type);
std::optional<ElementType> find_element_type(std::string_view name);

// The little-endian bytes of a number as typed. Empty if the text is not a number that the type can hold.
std::optional<std::vector<uint8_t>> parse_element(ElementType type, std::string_view text);

// Writes the element nearest to `value`; integers wrap.
void store_element(ElementType type, double value, uint8_t* bytes);

}  // namespace gcnsim::sim
