#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Inserts the weakest waits that the registers and the memory order need, over all paths.
void derive_waits(const KernelContext& context, Code& code);

}  // namespace gcnsim::scheduler
