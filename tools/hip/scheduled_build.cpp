#include "tools/hip/scheduled_build.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>

#include "tools/hip/compiler_jobs.hpp"
#include "tools/report/held_signals.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::hip {
namespace {

// In a process of its own, so that not even a crash or a lack of memory fails the build.
bool schedule_apart(const tools::Command& job, const std::string& assembly, const BuildSettings& settings,
                    const tools::WorkFolder& work) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    for (const int number : tools::HeldSignals::kSignals) signal(number, SIG_DFL);
    [&]() noexcept { _exit(schedule_device_code(job, assembly, settings, work) ? 0 : 1); }();
  }
  int status = -1;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (!WIFEXITED(status))
    fmt::print(stderr, "gcnsim: warning: the scheduler did not finish, so {} is left as it was\n",
               value_after(job, "-main-file-name"));
  return status == 0;
}

bool can_be_split(const CompilerPlan& plan) {
  const auto leaves_code_to_linker = [](const tools::Command& job) {
    return is_device_job(job) && std::ranges::count(job, "-emit-llvm-bc") != 0;
  };
  const auto reads_input = [](const tools::Command& job) { return job.back() == "-"; };
  const bool has_objects = std::ranges::any_of(plan.jobs, makes_device_object);
  if (has_objects && std::ranges::none_of(plan.jobs, reads_input)) return true;
  if (has_objects || std::ranges::any_of(plan.jobs, leaves_code_to_linker)) {
    fmt::print(stderr, "gcnsim: warning: nothing is scheduled, as {}\n",
               has_objects ? "the source is on standard input"
                           : "this command makes bitcode first, as -fgpu-rdc, -flto and -save-temps do");
  }
  return false;
}

}  // namespace

bool build_scheduled(const tools::Command& command, const BuildSettings& settings) {
  const tools::HeldSignals held;
  const tools::WorkFolder work;
  const CompilerPlan plan = plan_of(command, work);
  if (!can_be_split(plan)) return false;
  // Held back until the end, since a failure is told again by the compiler itself.
  tools::ProcessOutcome said{.errors = plan.warnings};
  const auto run = [&](const tools::Command& job, bool is_repeat = false) {
    if (held.is_ending()) return false;
    const tools::ProcessOutcome outcome = tools::run_process(job);
    said.output += outcome.output;
    if (!is_repeat) said.errors += outcome.errors;
    return outcome.status == 0;
  };
  const std::string assembly = work / "device.s";
  for (const tools::Command& job : plan.jobs) {
    const bool done = makes_device_object(job) ? run(compiling_job(job, assembly)) &&
                                                     (schedule_apart(job, assembly, settings, work) || run(job, true))
                                               : run(job);
    if (done) continue;
    if (!held.is_ending())
      fmt::print(stderr, "gcnsim: warning: a step of the build failed, so the command is run as it is, unscheduled\n");
    return false;
  }
  tools::print(said.output);
  fmt::print(stderr, "{}", said.errors);
  return true;
}

}  // namespace gcnsim::hip
