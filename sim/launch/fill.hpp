#pragma once

#include <cstdint>
#include <span>

#include "sim/launch/launch.hpp"

namespace gcnsim::sim {

// Gives a zeroed buffer its contents. Random floats lie in [0, 1), and random integers take any value; each `index`
// has a stream of its own.
void fill_buffer(const Argument& argument, uint32_t index, std::span<uint8_t> bytes);

}  // namespace gcnsim::sim
