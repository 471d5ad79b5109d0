#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Moves loads, with their addresses, up to a block that always leads to them under the same EXEC, and other work into
// the shadow of that block's loads. Their results may take free registers within the budget. Returns how many moved.
int hoist_slices(const KernelContext& context, Code& code, const isa::RegisterCounts& budget);

}  // namespace gcnsim::scheduler
