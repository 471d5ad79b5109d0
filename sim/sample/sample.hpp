#pragma once

#include "sim/simulate.hpp"

namespace gcnsim::sim {

// Times a shorter launch, and adds the workgroups that were left out at the pace of its steady state. A launch that is
// small, or cannot be cut, is timed in full, and the profile's assumptions say why.
Profile simulate_sample(const Gpu& gpu, const Launch& launch, isa::Memory& memory, RunOptions options);

}  // namespace gcnsim::sim
