#pragma once

#include "scheduler/schedule.hpp"
#include "tools/api/session_state.hpp"

namespace gcnsim::detail {

struct ScheduleDetails {
  scheduler::Schedule schedule;
};

}  // namespace gcnsim::detail

namespace gcnsim::tools {

// What the scheduler is asked for, without the Monitor. Throws an InputError.
scheduler::ScheduleOptions scheduler_options(const Session& session, const ScheduleOptions& options);

}  // namespace gcnsim::tools
