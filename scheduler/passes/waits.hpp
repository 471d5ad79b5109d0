#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Sets Item::precedes_barrier, which says where an early load may stay in flight.
void mark_inner_barriers(const KernelContext& context, Code& code);
// Inserts the weakest waits that the registers and the memory order need, over all paths.
void derive_waits(const KernelContext& context, Code& code);

}  // namespace gcnsim::scheduler
