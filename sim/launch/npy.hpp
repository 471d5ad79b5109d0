#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "isa/error.hpp"
#include "sim/launch/element_type.hpp"

// NumPy's .npy format, as numpy.lib.format describes it.

namespace gcnsim::sim {

struct NpyArray {
  ElementType type = ElementType::u8;
  std::span<const uint8_t> data;
};

bool is_npy(std::span<const uint8_t> file);

// Throws an InputError at `location`.
NpyArray parse_npy(std::span<const uint8_t> file, const std::string& path, const Location& location);

// What precedes the data of a one-dimensional array.
std::string npy_header(ElementType type, uint64_t count);

}  // namespace gcnsim::sim
