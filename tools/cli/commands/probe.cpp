#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <memory>

#include "tools/cli/progress.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/hardware/probe/user_kernel.hpp"
#include "tools/report/output.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr const char* kDefaultResultsFile = "probe-results.json";

struct ProbeOptions {
  std::vector<std::string> files;
  SessionFlags shared;
  std::string output;
  std::vector<std::string> only;
  int64_t device = 0;
  int64_t warm_ups = 3;
  int64_t repeats = 15;
  bool list = false;
  bool source = false;
};

std::vector<probe::Probe> chosen_probes(const ProbeOptions& options, const isa::Target& target) {
  std::vector<probe::Probe> suite = probe::probe_suite(target);
  for (const std::string& start : options.only) {
    if (std::ranges::any_of(suite, [&](const probe::Probe& one) { return one.name.starts_with(start); })) continue;
    throw InputError(fmt::format("no probe's name starts with '{0}' on {1}; see `gcnsim probe --list --gpu {1}`", start,
                                 target.processor));
  }
  std::erase_if(suite, [&](const probe::Probe& one) {
    return !options.only.empty() &&
           std::ranges::none_of(options.only, [&](const std::string& start) { return one.name.starts_with(start); });
  });
  return suite;
}

int show_suite(const ProbeOptions& options) {
  const isa::Target target = sim::load_gpu(options.shared.gpu.empty() ? "mi210" : options.shared.gpu).target;
  const std::vector<probe::Probe> suite = chosen_probes(options, target);
  if (options.source) {
    if (suite.size() != 1) throw InputError("--source prints one probe; choose it with --only NAME");
    print(probe::probe_source(suite.front(), target));
    return kExitOk;
  }
  std::vector<std::vector<std::string>> rows{{"probe", "in", "for"}};
  for (const probe::Probe& one : suite) rows.push_back({one.name, std::string(one.time_unit()), one.unit});
  print(table(rows, "lll"));
  return kExitOk;
}

// Returns the table of its results.
std::string run_suite(probe::HipDevice& device, const ProbeOptions& options, probe::Results& results) {
  const isa::Target& target = device.card().target;
  std::vector<std::vector<std::string>> rows{{"probe", "median", "spread", "in", "for"}};
  ProgressLine progress;
  for (const probe::Probe& one : chosen_probes(options, target)) {
    progress.update([&] { return "Running " + one.name; });
    const probe::Samples samples = probe::run_probe(device, one, target, options.warm_ups, options.repeats);
    const std::string unit(one.time_unit());
    results.probes.push_back({one.name, probe::probe_digest(one, target), unit, samples});
    rows.push_back(
        {one.name, fmt::format("{:.2f}", samples.median()), fmt::format("{:.2f}", samples.spread()), unit, one.unit});
  }
  return "\n" + table(rows, "lrrll", terminal_width());
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  char text[sizeof "YYYY-MM-DD"];
  std::strftime(text, sizeof text, "%F", std::gmtime(&now));
  return text;
}

void check_usage(const ProbeOptions& options) {
  if (options.files.size() > 2) throw InputError("give one file, or two versions of one; for the suite, none");
  if (!options.files.empty() && (options.list || options.source || !options.only.empty())) {
    throw InputError("--list, --source and --only are for the suite; leave out the file");
  }
  if (options.files.empty() && !options.list && !options.source &&
      (!options.shared.gpu.empty() || !options.shared.settings.empty())) {
    throw InputError("the suite measures the card and uses no description; give --gpu and --set to `gcnsim validate`");
  }
  if (options.files.empty() && (describes_launch(options.shared.options()) || !options.shared.kernel.empty())) {
    throw InputError("a launch needs its kernel's file, as in `gcnsim probe kernel.s --launch kernel.yaml`");
  }
}

int run_probes(const ProbeOptions& options) {
  check_usage(options);
  if (options.list || options.source) return show_suite(options);
  const bool json = options.shared.json || options.output == "-";
  const std::string path = options.output.empty() && !json ? kDefaultResultsFile : options.output;
  for (const std::string& file : options.files) note_input(file);
  note_input(options.shared.launch_file);
  note_gpu_input(options.shared.gpu);
  check_output_path(path);
  probe::HipDevice device(options.device);
  probe::Results results{device.card(), today()};
  std::string text = probe::results_heading(results);
  if (options.files.empty()) {
    text += run_suite(device, options, results);
  } else {
    probe::time_kernels(device, options.files, options.shared.options(), options.warm_ups, options.repeats, results);
    text += probe::kernels_text(results);
  }
  print(json ? probe::results_json(results) : text);
  if (!path.empty() && path != "-") write_file(path, probe::results_json(results));
  if (!json) print(fmt::format("\nWrote {0}; `gcnsim validate {0}` holds the model against it.\n", path));
  return results.unlike_each_other && !results.unlike_each_other->empty() ? kExitFinding : kExitOk;
}

}  // namespace

Action probe_command(Flags& flags) {
  const auto options = std::make_shared<ProbeOptions>();
  flags.describe("Time the probe suite, or a kernel, on a real AMD GPU through HIP",
                 "  gcnsim probe -o card.json\n"
                 "  gcnsim probe kernel.s kernel.fast.s --launch kernel.yaml");
  flags.texts("FILE", "", options->files, "A kernel, or two versions of it; with none, the suite");
  flags.text("-o,--output", "FILE", options->output,
             std::string("The results file; the default is ") + kDefaultResultsFile);
  flags.number("--device", options->device, 0, 1023, "Which of HIP's devices");
  flags.number("--warm-ups", options->warm_ups, 1, 100, "Rounds that do not count; the default is 3");
  flags.number("--repeats", options->repeats, 1, 1000, "Rounds that do; the default is 15");
  flags.texts("--only", "NAME", options->only, "Run only the probes whose names start so");
  flags.flag("--list", options->list, "List the suite for --gpu, and run nothing");
  flags.flag("--source", options->source, "Print the assembly of the probe that --only names");
  add_input_flags(flags, options->shared);
  add_launch_flags(flags, options->shared);
  return [options] { return run_probes(*options); };
}

}  // namespace gcnsim::tools
