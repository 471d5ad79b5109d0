#pragma once

#include <array>
#include <cstdint>

// The element formats of typed buffers. A `format` is a data format (dfmt) with a number format (nfmt) above it.

namespace gcnsim::isa {

// An element as it lies in memory, or its four components as registers hold them.
using Element = std::array<uint32_t, 4>;

// 0 for an invalid data format.
uint8_t element_bytes(uint32_t format);
uint32_t component_count(uint32_t format);

// The component that a selector of constant one gives.
uint32_t format_one(uint32_t format);

// Components that the format lacks are 0, except the fourth, which is one.
Element unpack_element(uint32_t format, const Element& stored);
Element pack_element(uint32_t format, const Element& components);

// A component to and from its d16 form.
uint32_t narrow_component(uint32_t format, uint32_t component);
uint32_t widen_component(uint32_t format, uint32_t half);

}  // namespace gcnsim::isa
