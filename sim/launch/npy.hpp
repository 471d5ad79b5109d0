#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "gcnsim/error.hpp"
#include "sim/launch/element_type.hpp"

// NumPy's .npy format, as numpy.lib.format describes it.

namespace gcnsim::sim {

constexpr uint64_t kLongestNpyHeader = 1 << 17;

struct NpyArray {
  ElementType type = ElementType::u8;
  uint64_t data_bytes = 0;  // at the end of the file
};

bool is_npy(std::span<const uint8_t> file);

// `head` is the start of the file, up to kLongestNpyHeader. Throws an InputError at `location`.
NpyArray parse_npy(std::span<const uint8_t> head, uint64_t file_bytes, const std::string& path,
                   const Location& location);

// What precedes the data of a one-dimensional array.
std::string npy_header(ElementType type, uint64_t count);

}  // namespace gcnsim::sim
