#pragma once

#include "scheduler/code.hpp"

namespace gcnsim::scheduler {

// Whether padding in front of the block is possible, and would run much less often than the block is jumped to.
bool is_worth_aligning(const Code& code, uint32_t index);

// Pads in front of branch targets wherever that pays, and lays the code out again.
void align_blocks(const Subject& subject, Code& code);

}  // namespace gcnsim::scheduler
