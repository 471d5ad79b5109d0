#pragma once

#include <string>
#include <vector>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"
#include "scheduler/select/evaluator.hpp"
#include "scheduler/select/options.hpp"

namespace gcnsim::scheduler {

struct Candidate {
  Code code;
  std::vector<std::string> notes;  // on its loops
  std::string recipe;              // how it was made, for the log
};

struct Candidates {
  std::vector<Candidate> all;      // the input's order with its waits and nops derived, then the plainer first
  std::vector<std::string> notes;  // on the loops, for when a candidate has no notes of its own
};

Guarantees guarantees_of(const ScheduleOptions& options);

// The trials of the search for each instruction.
int64_t trials_for(int effort);

// Schedules the kernel in each of the ways that the options allow and that could be the best.
Candidates make_candidates(const KernelContext& context, const Evaluator& evaluator, const ScheduleOptions& options);

}  // namespace gcnsim::scheduler
