#pragma once

#include <vector>

#include "sim/launch/launch.hpp"

namespace gcnsim::sim {

// The vector ALU instructions whose results cannot reach an address, a branch or EXEC, through registers or memory.
// A run that wants no results may skip their work, and its cycles stay the same. It is empty where that is not sure.
std::vector<uint32_t> outside_timing_slice(const Launch& launch);

}  // namespace gcnsim::sim
