#include "tools/web/page/recording.hpp"

#include <fmt/format.h>
#include "tools/api/run.hpp"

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

}  // namespace gcnsim::tools
