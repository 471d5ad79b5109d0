#pragma once

#include <cstdint>

#include "isa/opcode_table.hpp"
#include "isa/semantics/numbers.hpp"
#include "isa/wave.hpp"

namespace gcnsim::isa {

// A V#, as one instruction takes it.
struct BufferResource {
  uint64_t base;
  uint32_t stride;
  uint32_t records;
  uint32_t selectors;  // dst_sel: three bits for each component
  uint32_t format;     // dfmt, with nfmt above it, as in MTBUF
  uint32_t element_size;
  uint32_t index_stride;
  bool swizzled;
  bool cache_swizzled;
  bool adds_lane;
  // A snippet's memory is open at every address, so a V# that it never set is taken to have no end.
  bool unbounded;
  // The data format is INVALID, which puts every vector access out of range.
  bool unbound;

  BufferResource(const Wave& wave, const Instruction& instruction) {
    const uint32_t* words = &wave.scalars[instruction.scalar_base().range.first];
    base = words[0] | uint64_t{words[1] & 0xffff} << 32;
    stride = extract_bits(words[1], 16, 14);
    records = words[2];
    selectors = extract_bits(words[3], 0, 12);
    format = extract_bits(words[3], 15, 4) | extract_bits(words[3], 12, 3) << 4;
    element_size = !instruction.features().element_size_field ? 4 : 2U << extract_bits(words[3], 19, 2);
    index_stride = 8U << extract_bits(words[3], 21, 2);
    adds_lane = extract_bits(words[3], 23, 1) != 0;
    const bool has_index = adds_lane || instruction.modifiers.idxen;
    swizzled = extract_bits(words[1], 31, 1) != 0 && (has_index || instruction.features().element_size_field);
    cache_swizzled = extract_bits(words[1], 30, 1) != 0;
    unbounded = (words[2] | words[3]) == 0 && wave.memory->is_open();
    const uint32_t data_format = format % 16;
    const bool widens_stride = adds_lane && instruction.features().wide_strides &&
                               instruction.opcode->space == Space::buffer &&
                               !definition_of(instruction).follows(kFormatted);
    if (widens_stride) stride |= data_format << 14;
    unbound = data_format == 0 && !widens_stride && !unbounded;
  }
};

}  // namespace gcnsim::isa
