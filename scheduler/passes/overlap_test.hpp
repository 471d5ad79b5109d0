#pragma once

#include "scheduler/analysis/linear_loop.hpp"

namespace gcnsim::scheduler {

// Makes the code that tests, before a loop, whether a load may touch what a store of the `trips` trips before it does.
// It sets SCC if so. The loads that it covers are marked in the loop. Empty if there is none, or no register for it.
std::vector<Item> make_overlap_test(const KernelContext& context, LinearLoop& loop, int trips,
                                    const isa::RegisterCounts& budget);

}  // namespace gcnsim::scheduler
