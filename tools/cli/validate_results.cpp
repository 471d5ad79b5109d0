#include "tools/cli/validate_results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/reader/reader.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/progress.hpp"
#include "tools/hardware/probe/calibration.hpp"
#include "tools/report/output.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

std::string comparison_table(const probe::Results& results, const probe::Calibration& calibration, bool fit) {
  const auto number = [](double value) { return fmt::format("{:.{}f}", value, std::abs(value) < 10 ? 2 : 1); };
  std::vector<std::vector<std::string>> rows{{"probe", results.card.simulated ? "simulated" : "measured", "spread",
                                              "model", "error", fit ? "fitted" : "", "", ""}};
  size_t agreeing = 0;
  for (const probe::Comparison& row : calibration.rows) {
    const bool agrees = row.agrees(row.model);
    agreeing += agrees ? 1 : 0;
    const std::string error = row.median > 0 ? fmt::format("{:+.1f}%", 100 * (row.model / row.median - 1)) : "?";
    rows.push_back({row.probe.name, number(row.median), number(row.spread), number(row.model), agrees ? "" : error,
                    fit ? number(*row.fitted_model) : "", std::string(row.probe.time_unit()), row.probe.unit});
  }
  return fmt::format("\n{}\n{} of {} agree with the description of {}{}.\n", table(rows, "lrrrrrll", terminal_width()),
                     agreeing, counted(std::ssize(calibration.rows), "probe"), calibration.base.name,
                     results.card.simulated ? "; none of them is a hardware measurement" : "");
}

std::string fit_text(const probe::Calibration& calibration, const std::string& output) {
  std::string text =
      fmt::format("\nWrote {}, with {} changed.\n", output, counted(std::ssize(calibration.changes), "figure"));
  for (const probe::Change& change : calibration.changes) {
    text += fmt::format("  {}: {} -> {}\n", change.key, change.before, change.after);
  }
  std::vector<std::string> unexplained;
  for (const probe::Comparison& row : calibration.rows) {
    if (!row.agrees(*row.fitted_model)) unexplained.push_back(row.probe.name);
  }
  if (unexplained.empty()) return text;
  return text + wrapped("Still apart: ", fmt::format("{}.", fmt::join(unexplained, ", ")), terminal_width());
}

std::string fitted_description(const probe::Results& results, sim::Gpu gpu) {
  gpu.name += "-fitted";
  gpu.product = results.card.name;
  const char* origin = results.card.simulated ? "a SIMULATED probe, not to hardware" : "`gcnsim probe` on a real card";
  return fmt::format("# Fitted to {}, {}.\n{}", origin, one_line(results.date), sim::to_yaml(gpu));
}

}  // namespace

int validate_results(const ResultsOptions& options) {
  const probe::Results results = probe::parse_results(isa::read_file(options.path), options.path);
  const sim::Gpu gpu = probe::describe_card(results.card, options.gpu, options.settings);
  const probe::Calibration calibration = [&] {
    ProgressLine progress;
    return probe::calibrate(results, gpu, options.fit,
                            [&](const std::string& name) { progress.update([&] { return "Simulating " + name; }); });
  }();
  if (calibration.rows.empty() && (options.fit || results.kernels.empty())) {
    throw InputError({options.path}, "it has no result of this release's probe suite; run `gcnsim probe` with no FILE");
  }
  const std::string description = options.fit ? fitted_description(results, calibration.fitted) : "";
  const bool to_file = !options.output.empty() && options.output != "-";
  if (options.fit && to_file) write_file(options.output, description);
  if (options.json) {
    print(probe::calibration_json(results, calibration, description));
  } else if (options.fit && !to_file) {
    print(description);
  } else {
    std::string text = probe::results_heading(results) + probe::kernels_text(results);
    if (!calibration.rows.empty()) text += comparison_table(results, calibration, options.fit);
    if (!calibration.skipped.empty()) {
      text += wrapped("Skipped, as this release's probes differ: ",
                      one_line(fmt::format("{}.", fmt::join(calibration.skipped, ", "))), terminal_width());
    }
    print(options.fit ? text + fit_text(calibration, options.output) : text);
  }
  return kExitOk;
}

}  // namespace gcnsim::tools
