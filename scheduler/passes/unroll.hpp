#pragma once

#include "scheduler/analysis/linear_loop.hpp"
#include "scheduler/ir/fragment.hpp"

namespace gcnsim::scheduler {

// Adds the loop with that many trips to a round. The last falls into the next block, and the others leave for `end`.
void add_unrolled(Fragment& fragment, const LinearLoop& loop, int copies, const std::string& name,
                  const std::string& end);

}  // namespace gcnsim::scheduler
