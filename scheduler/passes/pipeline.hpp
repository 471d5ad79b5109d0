#pragma once

#include "scheduler/ir/fragment.hpp"
#include "scheduler/passes/loop_stages.hpp"

namespace gcnsim::scheduler {

// Adds the prologue, the loop and the epilogues. The last of those falls into the next block, and the others jump to
// `end`, which the caller starts.
void add_pipelined(Fragment& fragment, const LinearLoop& loop, const LoopStages& stages, const std::string& end);

}  // namespace gcnsim::scheduler
