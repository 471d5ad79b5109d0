#pragma once

#include "sim/events.hpp"
#include "sim/profile.hpp"
#include "tools/hardware/trace/wave_paths.hpp"

namespace gcnsim::tools {

// The model's cycles for the traced paths. It takes from the trace each wave's SIMD, its start, the wait for its first
// instruction, the latency of each vector and scalar memory instruction, and the address unit's time over each. It
// predicts the rest.
sim::Profile followed_profile(const sim::Gpu& gpu, const TracedPaths& paths, sim::Observer* observer = nullptr);

}  // namespace gcnsim::tools
