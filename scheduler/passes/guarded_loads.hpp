#pragma once

#include "scheduler/analysis/linear_loop.hpp"

namespace gcnsim::scheduler {

// Both cut `if (lanes) { load; use; }` in two, with the lanes kept in a spare pair of SGPRs.

// In a loop, so that the load can go to the front alone. Returns whether there was any.
bool split_guarded_loads(const KernelContext& context, LinearLoop& loop, const isa::RegisterCounts& budget);
// In any block, where the use can then sink below later loads. Returns how many did.
int sink_guarded_uses(const KernelContext& context, Code& code, const isa::RegisterCounts& budget);

}  // namespace gcnsim::scheduler
