#pragma once

#include <functional>
#include <memory>

#include "scheduler/verify/results.hpp"
#include "tools/api/session_state.hpp"

namespace gcnsim::detail {

// A launch that a host program has laid out in its own memory, on a device whose caches live on.
struct ResidentLaunch {
  const sim::Launch& launch;
  isa::Memory& memory;
  sim::Device* device = nullptr;  // if it is timed
  sim::RunOptions options;
};

struct RunHooks {
  std::function<void(const sim::Launch&)> on_launch;  // before it starts
  sim::Observer* observer = nullptr;
  const ResidentLaunch* resident = nullptr;  // runs in place of the session's own
};

struct RunDetails {
  Session session;  // whose program the launch refers to
  scheduler::Execution run;
  bool timed = true;
};

}  // namespace gcnsim::detail

namespace gcnsim::tools {

// Lays the job's launch out in fresh memory, and runs it.
scheduler::Execution run_job(const Job& job, bool timed, const sim::RunOptions& options,
                             const std::function<void(const sim::Launch&)>& on_launch = {});

RunResult summarise(detail::RunDetails details);

Severity public_severity(isa::Severity severity);

}  // namespace gcnsim::tools
