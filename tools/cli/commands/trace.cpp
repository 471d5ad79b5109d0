#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "tools/api/run.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/cli/views.hpp"
#include "tools/hardware/trace/launch_template.hpp"
#include "tools/hardware/trace/measured.hpp"
#include "tools/report/output.hpp"
#include "tools/report/timeline.hpp"
#include "tools/web/page/trace_recordings.hpp"

namespace gcnsim::tools {
namespace {

struct TraceCommandOptions {
  std::string folder;
  SessionFlags shared;
  ViewOptions views;
  std::string exported;
  bool all = false;
  bool timeline = false;
  int64_t span = 960;
};

std::string exported_launch_path(const TraceCommandOptions& options) {
  return std::filesystem::path(options.exported).replace_extension(".yaml");
}

// Before the work, so that a typo costs no waiting.
void check_trace_outputs(const TraceCommandOptions& options) {
  std::vector<std::string> named{options.folder, options.shared.launch_file};
  if (!options.exported.empty()) {
    const std::string launch = exported_launch_path(options);
    if (options.exported == "-" || launch == options.exported)
      throw InputError("--export takes a name such as kernel.s");
    check_output_path(options.exported, named);
    check_output_path(launch, named);
    named.insert(named.end(), {options.exported, launch});
  }
  check_view_options(options.views, named);
}

// A launch file that is there may be one that the user has completed.
std::string export_kernel(const TraceCommandOptions& options, const TracedKernel& traced, const TracedPaths& paths) {
  const std::string launch = exported_launch_path(options);
  write_file(options.exported, traced.assembly);
  if (std::filesystem::exists(launch))
    return fmt::format("Wrote {}, and kept {} as it is.\n", options.exported, launch);
  write_file(launch, launch_template(traced, paths));
  return fmt::format("Wrote {}, and {} for you to complete.\n", options.exported, launch);
}

int compare_with_trace(const TraceCommandOptions& options) {
  check_trace_outputs(options);
  const Options session_options = options.shared.options();
  const FrontEnd front_end = command_front_end();
  ThreadTrace trace = read_thread_trace(options.folder, front_end.on_input);
  const bool draws = options.timeline || (options.views.from >= 0 && !options.views.wanted());
  if (trace.waves.empty() && (draws || !options.views.perfetto.empty())) {
    throw InputError({trace.path}, "statistics hold no times for a timeline; give the ui_output folder");
  }
  TraceStudy study(std::move(trace), session_options, front_end);
  const Job& job = study.traced.job;
  const std::string exported = options.exported.empty() ? "" : export_kernel(options, study.traced, study.paths);

  std::optional<Recording> simulated;
  const auto simulate = [&] {
    ProgressLine progress;
    if (options.views.wanted()) simulated = record(study.session, options.views.window(), progress.monitor());
    return simulated ? simulated->profile
                     : study.session.run({.monitor = progress.monitor(), .results = false}).details->run.profile;
  };
  study.compare(simulate, !exported.empty());
  if (options.views.wanted())
    write_views(options.views, trace_recordings(study, options.views.window(), std::move(simulated)));

  const TextStyle style = options.shared.json ? TextStyle() : TextStyle::of_terminal();
  Timeline timeline(job.program, options.views.from < 0 ? std::nullopt : std::optional(options.views.from),
                    options.span);
  const std::string diagram =
      draws ? timeline.waves_text(measured_profile(job.gpu, study.paths, &timeline).cycles, style) : "";
  if (options.shared.json) {
    Json json = trace_json(study.comparison);
    if (draws) json["timeline"] = diagram;
    print(to_text(json));
  } else {
    print(trace_text(study.comparison, style, options.all) + diagram + (exported.empty() ? "" : "\n" + exported));
  }
  return kExitOk;
}

}  // namespace

Action trace_command(Flags& flags) {
  const auto options = std::make_shared<TraceCommandOptions>();
  flags.describe("Show a rocprofv3 thread trace, with the model beside it",
                 "  gcnsim trace out/ui_output_agent_1_dispatch_3 --html trace.html\n"
                 "  gcnsim trace out --export gemm.s\n"
                 "  gcnsim trace out --launch gemm.yaml --gpu mi325x --warm");
  flags.text("FOLDER", "", options->folder, "What rocprofv3 --att wrote, or its statistics CSV", true);
  add_gpu_flags(flags, options->shared);
  flags.flag("--json", options->shared.json, "Print one JSON object");
  add_workload_flags(flags, options->shared);
  flags.text("--export", "FILE.s", options->exported, "Write the kernel as assembly, and FILE.yaml to complete");
  flags.flag("--all", options->all, "List every line that ran, not only the costliest");
  flags.flag("--timeline", options->timeline, "Draw the measured waves against cycles");
  flags.number("--span", options->span, 1, 100000, "The timeline's length in cycles");
  add_view_flags(flags, options->views);
  return [options] { return compare_with_trace(*options); };
}

}  // namespace gcnsim::tools
