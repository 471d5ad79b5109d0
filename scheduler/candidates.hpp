#pragma once

#include <string>
#include <vector>

#include "scheduler/code.hpp"
#include "scheduler/judge.hpp"
#include "scheduler/schedule.hpp"

namespace gcnsim::scheduler {

struct Candidate {
  Code code;
  std::vector<std::string> notes;  // on its loops
};

struct Candidates {
  std::vector<Candidate> all;      // the input's order with its waits and nops derived, then the plainer first
  std::vector<std::string> notes;  // on the loops, for when a candidate has no notes of its own
};

Premises premises_of(const ScheduleOptions& options);

// The trials of the search for each instruction.
int64_t trials_for(int effort);

// Schedules the kernel in each of the ways that the options allow and that could be the best.
Candidates make_candidates(const Subject& subject, const Judge& judge, const ScheduleOptions& options);

}  // namespace gcnsim::scheduler
