#pragma once

#include <span>

#include "scheduler/verify/lockstep.hpp"

namespace gcnsim::scheduler::proof {

// Proves, of each, that no lane of the one access touches a byte that any lane of the other does. Returns the first
// for which that fails, or null.
const Overtaking* find_overlap(std::span<const Overtaking* const> overtakings, const Routes& input,
                               const Routes& output, const Correspondence& found, Values& values);

}  // namespace gcnsim::scheduler::proof
