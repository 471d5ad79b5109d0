#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Moves loads of kernel arguments up past branches. Returns whether any moved.
bool hoist_argument_loads(const KernelContext& context, Code& code);

}  // namespace gcnsim::scheduler
