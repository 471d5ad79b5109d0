#pragma once

#include "scheduler/code.hpp"

namespace gcnsim::scheduler {

// Moves loads of kernel arguments up past branches. Returns whether any moved.
bool hoist_argument_loads(const Subject& subject, Code& code);

}  // namespace gcnsim::scheduler
