#pragma once

#include <string>
#include <vector>

#include "sim/launch/launch.hpp"
#include "sim/profile.hpp"

namespace gcnsim::sim {

// For each of a snippet's instructions, the registers of its address that nothing before it sets.
std::vector<std::vector<isa::RegisterRange>> unset_address_registers(const Launch& launch);

// Everything that the reader, the launch and the run took for granted, in whole sentences.
std::vector<std::string> run_assumptions(const Launch& launch, const Profile& profile);

}  // namespace gcnsim::sim
