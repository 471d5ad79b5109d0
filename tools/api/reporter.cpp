#include "tools/api/reporter.hpp"

#include <fmt/format.h>

#include "isa/number_text.hpp"

namespace gcnsim::tools {

void Reporter::poll() const {
  if (monitor_.stop.stop_requested()) throw Cancelled();
}

void Reporter::report(const Progress& progress) const {
  poll();
  const std::scoped_lock lock(reporting_);
  if (monitor_.progress) monitor_.progress(progress);
}

std::function<void(const sim::Progress&)> Reporter::for_run() const {
  if (!monitor_.progress) return for_quiet_run();
  return [this](const sim::Progress& run) {
    report({fmt::format("{} of {} done, {} instructions{}", with_commas(run.waves_done), counted(run.waves, "wave"),
                        with_commas(run.instructions), run.cycle == 0 ? "" : ", cycle " + with_commas(run.cycle)),
            run.waves_done, run.waves, run.waves_started});
  };
}

std::function<void(const sim::Progress&)> Reporter::for_quiet_run() const {
  if (!monitor_.stop.stop_possible()) return nullptr;
  return [this](const sim::Progress&) { poll(); };
}

std::optional<double> minutes_to_expect(const Progress& progress, double seconds_so_far) {
  if (seconds_so_far < 3 || progress.started == 0 || progress.total < 2 * progress.started) return std::nullopt;
  // Waves that have started are taken to be half done.
  const double share = static_cast<double>(progress.started + progress.done) / 2 / static_cast<double>(progress.total);
  const double minutes = seconds_so_far / share / 60;
  return minutes >= 1 ? std::optional(minutes) : std::nullopt;
}

}  // namespace gcnsim::tools
