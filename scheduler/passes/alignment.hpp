#pragma once

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Whether padding in front of the block is possible, and would run much less often than the block is jumped to.
bool is_worth_aligning(const Code& code, uint32_t index);

// Pads in front of branch targets wherever that pays, and lays the code out again.
void align_blocks(const KernelContext& context, Code& code);

}  // namespace gcnsim::scheduler
