#pragma once

#include <vector>

#include "tools/hip/journal.hpp"
#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {

// Runs the launch on a copy of the memory, and returns the races and stray accesses that its function has not shown
// before. Any other fault is left for the launch itself to meet.
std::vector<LaunchFinding> check_launch(Runtime& runtime, Function& function, sim::Launch launch);

}  // namespace gcnsim::hip
