#pragma once

#include <span>
#include <vector>

#include "scheduler/schedule.hpp"
#include "scheduler/subject.hpp"

// What a report says about a schedule, besides its cycles.

namespace gcnsim::scheduler {

// The fewest moves that turn the input's order into the output's, pipelined loops aside, each with its likely reason.
// `origins` is as in Schedule. `after` is a run of the output like the subject's own of the input.
std::vector<Move> find_moves(const Subject& subject, const isa::Kernel& output, std::span<const uint32_t> origins,
                             const std::optional<Recording>& after);

// The cycles that the subject's recorded run would need in any order of its blocks, at the same memory latencies.
sim::Cycle lower_bound(const Subject& subject);

// Add to the result what was kept for want of a rule, and where the input's run left its LDS.
void note_unexplained(const Subject& subject, KernelSchedule& result);
void note_stray_accesses(const Subject& subject, const sim::Profile& run, KernelSchedule& result);

}  // namespace gcnsim::scheduler
