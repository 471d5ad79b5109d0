#pragma once

#include <span>
#include <string>

#include "tools/web/page/recording.hpp"

namespace gcnsim::tools {

// The recorded windows in the JSON trace event format: a process for each SIMD and a thread for each wave, with a
// slice for each issue and stall, and one for each memory instruction in flight.
// A microsecond, the format's unit, stands for a cycle: fractions could round so that neighbouring slices overlap.
std::string perfetto_trace(std::span<const Recording> recordings);

}  // namespace gcnsim::tools
