#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/launch/launch.hpp"

namespace gcnsim::sim {

// Cycles depend on addresses, branches and EXEC. The paths that waves take do not depend on addresses.
enum class SliceOf : uint8_t { cycles, paths };

enum class Need : uint8_t { nothing, addresses, everything };

// The work that can reach one of those, through registers, the LDS or scratch. It takes for granted that nothing does
// through other memory, which the run must check: see isa::DroppedStores.
struct TimingSlice {
  std::vector<Need> needs;  // for each of Program::code
  bool reads_lds = false;   // something that is needed comes from there
};

// Empty where the code cannot be followed.
std::optional<TimingSlice> timing_slice(const Launch& launch, SliceOf goal);

}  // namespace gcnsim::sim
