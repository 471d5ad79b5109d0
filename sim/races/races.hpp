#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "isa/check/finding.hpp"
#include "isa/memory.hpp"
#include "sim/launch/launch.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::sim {

// Executes the launch without timing, and reports its races in global memory and LDS, its wrong waits for loads into
// LDS, and its stray accesses, in the order of their instructions. A stray access ends the run; any other fault is
// thrown as a KernelFault. If the run came to its end, `followed_lds_loads` gets the LDS accesses that it held
// against loads into LDS, those loads, and the waits that completed them.
std::vector<isa::Finding> find_races(const Launch& launch, isa::Memory& memory, RunOptions options = {},
                                     std::set<uint32_t>* followed_lds_loads = nullptr);

// Every name that `rule_of` can give for a finding of `find_races`.
std::set<std::string_view> race_rule_names();

}  // namespace gcnsim::sim
