#include "tools/web/page/recording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "tools/api/run.hpp"
#include "tools/api/schedule.hpp"

namespace gcnsim::tools {
namespace {

struct WindowComplete {};

void check_window(const Window& window, const Recording& recording) {
  if (window.unit >= recording.profile.units_used) {
    throw InputError(fmt::format("--compute-unit {} is idle: this launch uses compute units 0 to {}", window.unit,
                                 recording.profile.units_used - 1));
  }
  if (recording.trace.waves.empty()) {
    throw InputError(
        fmt::format("--from {} is too late: compute unit {} is done by then, and the run ends at "
                    "cycle {}",
                    window.start, window.unit, recording.profile.cycles));
  }
}

// As they would be typed.
std::vector<std::string> settings_of(const Recording& side) {
  const Options& options = side.session.state().options();
  std::vector<std::string> settings = assignments(options.figures);
  for (const std::vector<std::string>& more : {assignments(options.arguments), options.defines, options.compiler_flags})
    settings.insert(settings.end(), more.begin(), more.end());
  for (const auto& [name, value] : options.symbols) settings.push_back(fmt::format("{}={}", name, value));
  settings.insert(settings.end(), {side.gpu.name, side.launch.kernel->demangled_name, options.launch_file,
                                   options.compiler, fmt::format("grid {}", fmt::join(side.launch.grid, "x")),
                                   fmt::format("block {}", fmt::join(side.launch.block, "x")),
                                   fmt::format("{} MHz", side.gpu.clock_mhz)});
  return settings;
}

std::string differences_from(const Recording& other, const Recording& own) {
  const std::vector<std::string> shared = settings_of(other);
  std::vector<std::string> settings = settings_of(own);
  std::erase_if(settings, [&](const std::string& one) { return one.empty() || std::ranges::count(shared, one) != 0; });
  return fmt::format("{}", fmt::join(settings, ", "));
}

}  // namespace

Recording record(const Session& session, const Window& window, const Monitor& monitor, bool sample) {
  Recorder recorder(window);
  const detail::RunHooks hooks{.observer = &recorder};
  Monitor until_complete = monitor;
  until_complete.progress = [&](const Progress& so_far) {
    if (recorder.complete()) throw WindowComplete();
    if (monitor.progress) monitor.progress(so_far);
  };
  RunResult result;
  try {
    result = session.run({.monitor = until_complete, .hooks = &hooks});
  } catch (const WindowComplete&) {
    // An observer slows the simulator down, so a long run's totals come sooner from a second run without one.
    result = session.run({.monitor = monitor, .results = false, .sample = sample});
  }
  Recording recording{.session = session,
                      .title = session.state().path(),
                      .gpu = job_of(session).gpu,
                      .launch = result.details->run.launch,
                      .profile = result.details->run.profile,
                      .trace = std::move(recorder).finish()};
  check_window(window, recording);
  return recording;
}

void add_listing(Recording& recording) {
  const Job& job = job_of(recording.session);
  isa::ReadOptions read = job.read_options;
  read.list_one_kernel = true;
  isa::read_program(job.content, job.program.path, read, &recording.listing);
}

std::vector<Recording> record_comparison(const CompareResult& result, const Window& window, const Monitor& monitor) {
  std::vector<Recording> sides;
  for (const RunResult* side : {&result.a, &result.b}) sides.push_back(record(side->details->session, window, monitor));
  sides[0].title = "A: " + sides[0].title;
  sides[1].title = "B: " + sides[1].title;
  sides[0].setup = differences_from(sides[1], sides[0]);
  sides[1].setup = differences_from(sides[0], sides[1]);
  if (!result.same_results)
    sides[1].warning = fmt::format("The results differ: {}.", fmt::join(result.differences, "; "));
  return sides;
}

std::vector<Recording> record_schedule(const Session& before, const ScheduleResult& result, const Window& window,
                                       const Monitor& monitor) {
  const scheduler::Schedule& schedule = result.details->schedule;
  const Job& job = job_of(before);
  const Session after =
      session_of({schedule.text, job.read_options, schedule.program, job.gpu, job.request, job.run_options});
  std::vector<Recording> sides;
  for (const Session* side : {&before, &after}) sides.push_back(record(*side, window, monitor));
  sides[0].title = "Before: " + sides[0].title;
  sides[1].title = "After: " + sides[1].title;
  sides[1].origins = schedule.origins;
  return sides;
}

}  // namespace gcnsim::tools
