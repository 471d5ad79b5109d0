#pragma once

#include "scheduler/analysis/kernel_context.hpp"

namespace gcnsim::scheduler {

// Whether a 4-byte vector instruction has an 8-byte form that does the same. The longer form moves what follows it
// within its fetch block, and unlike padding takes no turn.
bool can_be_widened(const KernelContext& context, const Item& item);

}  // namespace gcnsim::scheduler
