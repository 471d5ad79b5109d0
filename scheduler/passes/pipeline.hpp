#pragma once

#include <string>
#include <vector>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

// Rewrites each loop that allows it so that the loads of `sets` trips are in flight at once, and lists those loops in
// Code::pipelined. Returns a sentence on each innermost loop that ran.
std::vector<std::string> pipeline_loops(const KernelContext& context, Code& code, const isa::RegisterCounts& budget,
                                        int sets);

}  // namespace gcnsim::scheduler
