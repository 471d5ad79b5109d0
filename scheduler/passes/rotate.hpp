#pragma once

#include "scheduler/analysis/linear_loop.hpp"

namespace gcnsim::scheduler {

// Moves the last part of a trip's work on LDS operands to the start of the next: one in `parts` of its MFMAs, or else
// of the instructions that use what it read. Returns how many of those moved.
int rotate_loop(LinearLoop& loop, int parts);

}  // namespace gcnsim::scheduler
