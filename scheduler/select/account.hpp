#pragma once

#include <span>
#include <vector>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/select/kernel_schedule.hpp"

// What a report says about a schedule, besides its cycles.

namespace gcnsim::scheduler {

// The fewest moves that turn the input's order into the output's, pipelined loops aside, each with its likely reason.
// `origins` is as in Schedule. `after` is a run of the output like the context's own of the input.
std::vector<Move> find_moves(const KernelContext& context, const isa::Kernel& output, std::span<const uint32_t> origins,
                             const std::optional<Recording>& after);

// The cycles that the context's recorded run would need in any order of its blocks, at the same memory latencies.
sim::Cycle lower_bound(const KernelContext& context);

// Add to the result what was kept for want of a rule, and where the input's run left its LDS.
void note_unexplained(const KernelContext& context, KernelSchedule& result);
void note_stray_accesses(const KernelContext& context, const sim::Profile& run, KernelSchedule& result);

}  // namespace gcnsim::scheduler
