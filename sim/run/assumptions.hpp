#pragma once

#include <string>
#include <vector>

#include "sim/launch/launch.hpp"
#include "sim/profile.hpp"

namespace gcnsim::sim {

// Everything that the reader, the launch and the run took for granted, in whole sentences.
std::vector<std::string> run_assumptions(const Launch& launch, const Profile& profile);

}  // namespace gcnsim::sim
