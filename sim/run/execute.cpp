// The functional run.

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "sim/run/group_runner.hpp"

namespace gcnsim::sim {
namespace {

// The fault reported is that of the lowest workgroup, as on one thread.
void run_in_parallel(std::vector<GroupRunner>& runners, uint64_t groups) {
  const uint64_t batch = std::clamp<uint64_t>(groups / (runners.size() * 32), 1, 64);
  std::atomic<uint64_t> next = 0;
  std::atomic<uint64_t> failed_group = groups;
  std::exception_ptr failure;
  std::mutex failure_mutex;
  tbb::parallel_for(size_t{0}, runners.size(), [&](size_t worker) {
    for (uint64_t first = 0; (first = next.fetch_add(batch)) < failed_group;) {
      for (uint64_t group = first; group < std::min(first + batch, failed_group.load()); ++group) {
        try {
          runners[worker].run(group);
        } catch (const Error&) {
          const std::scoped_lock lock(failure_mutex);
          if (group < failed_group) failure = std::current_exception(), failed_group = group;
          return;
        }
      }
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace

Profile execute(const Launch& launch, isa::Memory& memory, const RunOptions& options) {
  const bool may_spread =
      options.parallel && options.observer == nullptr && !memory.is_open() && launch.group_count() > 1;
  uint32_t threads = may_spread ? tbb::this_task_arena::max_concurrency() : 1;
  RunContext context(launch, memory, options, threads * launch.waves_per_group(), {});
  if (threads > 1 && (context.checks_paths() || context.groups_communicate())) threads = 1;

  Profile profile;
  std::vector<GroupRunner> runners;
  runners.reserve(threads);
  for (uint32_t i = 0; i < threads; ++i) runners.emplace_back(context, options, profile, i * launch.waves_per_group());
  if (threads > 1) {
    run_in_parallel(runners, launch.groups_run());
  } else {
    for (uint64_t group = 0; group < launch.groups_run(); ++group) runners.front().run(group);
  }

  std::vector<uint64_t> run_counts(launch.program->code.size());
  profile.lines.resize(run_counts.size());
  for (const GroupRunner& runner : runners) runner.add_counts(run_counts, profile);
  context.conclude(run_counts, profile);
  return profile;
}

}  // namespace gcnsim::sim
