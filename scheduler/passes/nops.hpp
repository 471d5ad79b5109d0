#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Inserts the s_nop instructions that the wait-state rules need, over all paths. Waits must be in place.
void derive_nops(const KernelContext& context, Code& code);

}  // namespace gcnsim::scheduler
