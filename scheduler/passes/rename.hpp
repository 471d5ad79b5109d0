#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Before reordering: moves short-lived values apart, within the budget, so that few false dependences remain.
void spread_registers(const KernelContext& context, Code& code, const isa::RegisterCounts& budget);

// After reordering: moves every value back to its own register where the new order allows, or else to the lowest.
void gather_registers(const KernelContext& context, Code& code);

}  // namespace gcnsim::scheduler
