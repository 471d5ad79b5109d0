#include <fmt/format.h>

#include <memory>

#include "gcnsim/error.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/validate_results.hpp"
#include "tools/hardware/validate/validation_report.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

struct ValidateFlags {
  std::vector<std::string> patterns;
  std::vector<std::string> settings;
  std::string html;
  std::string export_directory;
  bool json = false;
  ResultsOptions results;
};

std::vector<RowResult> compare_showing_progress(std::span<const Measurement> rows, const ValidateFlags& flags) {
  ProgressLine line;
  const auto show = [&](size_t done, size_t total) {
    line.update([&] { return fmt::format("{} of {} simulations", done, total); });
  };
  return compare_with_hardware(rows, {flags.settings, show});
}

int validate_published(const ValidateFlags& flags) {
  const std::vector<Measurement> rows = select_measurements(published_measurements(), flags.patterns);
  if (!flags.export_directory.empty()) {
    export_trials(rows, flags.export_directory);
    return kExitOk;
  }
  check_output_path(flags.html);
  const std::vector<RowResult> results = compare_showing_progress(rows, flags);
  if (!flags.html.empty()) write_file(flags.html, validation_page(rows, results));
  if (flags.html != "-") print(flags.json ? validation_json(rows, results) : validation_text(rows, results));
  return kExitOk;
}

int validate(const ValidateFlags& flags) {
  ResultsOptions results = flags.results;
  if (results.path.empty()) {
    if (!results.fit && results.gpu.empty() && results.output.empty()) return validate_published(flags);
    throw InputError("--fit, --gpu and -o need the RESULTS of `gcnsim probe`; choose published rows with --only");
  }
  if (!flags.patterns.empty() || !flags.html.empty() || !flags.export_directory.empty()) {
    throw InputError("--only, --html and --export are for the published measurements; leave out RESULTS");
  }
  if (!results.fit && !results.output.empty())
    throw InputError("-o names the description that --fit writes; add --fit");
  note_input(results.path);
  note_gpu_input(results.gpu);
  check_output_path(results.output);
  results.settings = flags.settings;
  results.json = flags.json;
  return validate_results(results);
}

}  // namespace

Action validate_command(Flags& flags) {
  const auto options = std::make_shared<ValidateFlags>();
  flags.describe("Hold the timing model against measurements of real hardware",
                 "  gcnsim validate --html accuracy.html\n"
                 "  gcnsim validate --only gaps --only nbody\n"
                 "  gcnsim validate --only mi300a --set l2.latency=240\n"
                 "  gcnsim validate probe-results.json --fit -o card.yaml");
  flags.text("RESULTS", "", options->results.path, "From `gcnsim probe`; with none, the published measurements");
  flags.text("--gpu", "NAME", options->results.gpu, "The description to hold against RESULTS");
  flags.flag("--fit", options->results.fit, "Write a GPU description calibrated to the card in RESULTS");
  flags.text("-o,--output", "FILE.yaml", options->results.output, "Where --fit writes; the default is standard output");
  flags.texts("--only", "NAME", options->patterns,
              "Only these rows: gaps, micro or kernels; a family, an experiment or a GPU; or the start of an id");
  flags.texts("--set", "KEY=VALUE", options->settings, "Override a figure of every GPU's description");
  flags.flag("--json", options->json, "Print one JSON object");
  flags.text("--html", "FILE", options->html, "Also write a self-contained page with a plot");
  flags.text("--export", "DIR", options->export_directory,
             "Write each row's assembly and launch file for `gcnsim run`, and simulate nothing");
  return [options] { return validate(*options); };
}

}  // namespace gcnsim::tools
