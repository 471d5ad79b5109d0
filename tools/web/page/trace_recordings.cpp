#include "tools/web/page/trace_recordings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "tools/hardware/trace/followed.hpp"
#include "tools/hardware/trace/measured.hpp"

namespace gcnsim::tools {
namespace {

// A comment wherever the source line changes.
isa::Listing listing_with_sources(const TracedKernel& traced) {
  isa::Listing listing;
  for (uint32_t i = 0; i < traced.sources.size(); ++i) {
    const std::string& source = traced.sources[i];
    if (!source.empty() && (i == 0 || source != traced.sources[i - 1])) {
      listing.lines.push_back({"; " + std::filesystem::path(source).filename().string()});
    }
    listing.lines.push_back({traced.job.program.origins[i].text, i});
  }
  return listing;
}

std::string life_and_trip(const TraceComparison& comparison, const sim::Profile& side) {
  std::string text = "A wave lives " + counted(side.wave_cycles / static_cast<sim::Cycle>(side.waves), "cycle");
  const auto hottest = std::ranges::max_element(
      comparison.loops, {}, [&](const ProfiledLoop& loop) { return loop.cycles(comparison.hardware); });
  if (hottest == comparison.loops.end()) return text + ". ";
  return text + fmt::format(", and a trip of the loop at line {} takes {}. ",
                            comparison.traced.job.program.origins[hottest->header].location.line,
                            with_commas(std::llround(hottest->cycles_per_trip(side))));
}

}  // namespace

std::vector<Recording> trace_recordings(const TraceStudy& study, const Window& window,
                                        std::optional<Recording> simulated) {
  const Session& session = study.session;
  const TraceComparison& comparison = study.comparison;
  const TracedPaths& paths = study.paths;
  const Job& job = job_of(session);
  if (window.unit >= std::max(paths.units, 1U)) {
    throw InputError(fmt::format("--compute-unit {} is not in the trace, which has {}", window.unit,
                                 counted(paths.units, "compute unit")));
  }
  const auto recording_of = [&](const auto& profile_of) {
    Recorder recorder(window);
    Recording recording{.session = session,
                        .gpu = job.gpu,
                        .launch = {.program = &job.program, .kernel = &job.program.find_kernel(job.request.kernel)},
                        .profile = profile_of(&recorder)};
    recording.trace = std::move(recorder).finish();
    if (recording.trace.waves.empty() && !paths.waves.empty()) {
      throw InputError(fmt::format("--from {} is too late: the waves are done by then", window.start));
    }
    return recording;
  };
  std::vector<Recording> sides;
  sides.push_back(recording_of([&](sim::Observer* observer) {
    return paths.waves.empty() ? comparison.hardware : measured_profile(job.gpu, paths, observer);
  }));
  sides[0].title = "Hardware: " + comparison.trace.path;
  sides[0].profile.assumptions = comparison.assumptions;
  sides[0].account = {"measured", life_and_trip(comparison, comparison.hardware) +
                                      "Causes and culprits are the model's reading of the measured times." +
                                      (paths.waves.empty() ? " Statistics hold no timeline." : "")};
  if (comparison.model) {
    const std::string method = simulated ? "The whole launch is simulated, with no time from the trace."
                                         : fmt::format("From the trace: {}.", fmt::join(comparison.taken(), "; "));
    sides.push_back(simulated ? std::move(*simulated) : recording_of([&](sim::Observer* observer) {
      return followed_profile(job.gpu, paths, observer);
    }));
    sides[1].title = "Model: " + comparison.trace.path;
    sides[1].account = {"simulated", life_and_trip(comparison, comparison.model->profile) + method};
  }
  for (Recording& side : sides) side.listing = listing_with_sources(comparison.traced);
  return sides;
}

}  // namespace gcnsim::tools
