#include "tools/web/page/recording.hpp"

#include <fmt/format.h>

namespace gcnsim::tools {
namespace {

struct WindowComplete {};

sim::Profile simulate_job(const Job& job, const sim::RunOptions& options, sim::Launch& launch) {
  isa::Memory memory;
  launch = sim::prepare_launch(job.program, job.request, memory);
  return sim::simulate(job.gpu, launch, memory, options);
}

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

Recording record(const Job& job, const Window& window, const std::function<void(const sim::Progress&)>& progress) {
  Recording recording{.title = job.program.path, .gpu = job.gpu};
  Recorder recorder(window);
  sim::RunOptions plain = job.run_options;
  plain.progress = progress;
  sim::RunOptions watched = plain;
  watched.observer = &recorder;
  watched.progress = [&](const sim::Progress& so_far) {
    if (recorder.complete()) throw WindowComplete();
    if (progress) progress(so_far);
  };
  try {
    recording.profile = simulate_job(job, watched, recording.launch);
  } catch (const WindowComplete&) {
    // An observer slows the simulator down, so a long run's totals come sooner from a second run without one.
    recording.profile = simulate_job(job, plain, recording.launch);
  }
  recording.trace = std::move(recorder).finish();
  check_window(window, recording);
  return recording;
}

}  // namespace gcnsim::tools
