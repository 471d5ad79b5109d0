#pragma once

#include <vector>

#include "isa/check/finding.hpp"
#include "isa/memory.hpp"
#include "sim/launch/launch.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::sim {

// Executes the launch without timing, and reports its races in global memory and LDS and its stray accesses, in the
// order of their instructions. A stray access ends the run; any other fault is thrown as a KernelFault.
std::vector<isa::Finding> find_races(const Launch& launch, isa::Memory& memory, RunOptions options = {});

}  // namespace gcnsim::sim
