#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Takes out every s_setprio that is not pinned, so that it stops nothing from moving. Returns whether there was any.
bool remove_priorities(const KernelContext& context, Code& code);

// Raises the wave's priority for each run of MFMAs in the hot blocks of finished code. Returns whether there was any.
bool place_priorities(const KernelContext& context, Code& code);

}  // namespace gcnsim::scheduler
