#include <fmt/format.h>

#include <memory>

#include "sim/launch/npy.hpp"
#include "tools/api/run.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/cli/views.hpp"
#include "tools/report/output.hpp"
#include "tools/report/run_json.hpp"
#include "tools/report/timeline.hpp"

namespace gcnsim::tools {
namespace {

constexpr int64_t kDefaultWaveSpan = 960;
constexpr int64_t kDefaultQuarterSpan = 48;

struct RunCommandOptions {
  std::string file;
  SessionFlags shared;
  ViewOptions views;
  std::vector<std::string> dumps;
  bool functional = false;
  bool registers = false;
  bool all = false;
  bool timeline = false;
  bool quarters = false;
  int64_t span = 0;
};

struct Dump {
  sim::Buffer buffer;
  std::string path;
};

// Before the run, so that a typo costs no waiting.
std::vector<Dump> plan_dumps(const RunCommandOptions& options, const sim::Launch& launch) {
  std::vector<Dump> dumps;
  for (const std::string& request : options.dumps) {
    const size_t equals = request.find('=');
    if (equals == std::string::npos || equals + 1 == request.size() || request.substr(equals + 1) == "-") {
      throw InputError(fmt::format("--dump takes NAME=FILE, not '{}'", request));
    }
    dumps.push_back({find_buffer(launch, request.substr(0, equals)), request.substr(equals + 1)});
    check_output_path(dumps.back().path, {options.file, options.shared.launch_file});
  }
  return dumps;
}

void write_dump(const Dump& dump, const isa::Memory& memory) {
  const sim::Buffer& buffer = dump.buffer;
  const std::string_view bytes(reinterpret_cast<const char*>(memory.regions().at(buffer.address).bytes), buffer.size);
  if (!dump.path.ends_with(".npy")) return write_file(dump.path, bytes);
  write_file(dump.path, sim::npy_header(buffer.type, buffer.size / size_of(buffer.type)).append(bytes));
}

RunResult run_showing_progress(const Session& session, const RunCommandOptions& options,
                               const detail::RunHooks& hooks) {
  const bool results = options.registers || !options.dumps.empty();
  ProgressLine line;
  LongRunNotice notice(results ? "--functional gives the results sooner, and --sample the cycles"
                               : "--sample would time a part of it and extrapolate");
  const auto show = [&](const Progress& progress) {
    if (!options.views.sample) notice.update(progress, line);
    line.update([&] { return progress.step; });
  };
  return session.run({.timed = !options.functional,
                      .monitor = options.functional ? line.monitor() : Monitor{.progress = show},
                      .hooks = &hooks,
                      .results = results,
                      .sample = options.views.sample});
}

int run(const RunCommandOptions& options) {
  const ViewOptions& views = options.views;
  const bool draws = options.timeline || options.quarters || (views.from >= 0 && !views.wanted()) || options.span != 0;
  if ((draws || views.wanted()) && options.functional)
    throw InputError("a timeline needs timing; leave out --functional");
  if (views.sample && (draws || options.registers || !options.dumps.empty())) {
    throw InputError("--sample leaves workgroups out, so it has no results or timeline; leave it out to get those");
  }
  check_view_options(views, {options.file, options.shared.launch_file});
  const Session session = open_for_command(options.file, options.shared.options());
  const Job& job = job_of(session);

  const int64_t span = options.span != 0 ? options.span : options.quarters ? kDefaultQuarterSpan : kDefaultWaveSpan;
  Timeline timeline(job.program, views.from < 0 ? std::nullopt : std::optional(views.from), span);

  std::vector<Dump> dumps;
  const RunResult finished =
      run_showing_progress(session, options,
                           {.on_launch = [&](const sim::Launch& launch) { dumps = plan_dumps(options, launch); },
                            .observer = draws ? &timeline : nullptr});
  const auto& [memory, launch, profile] = finished.details->run;
  for (const Dump& dump : dumps) write_dump(dump, memory);
  record_views(views, [&](const Window& window, const Monitor& monitor) {
    return std::vector{record(session, window, monitor, views.sample)};
  });

  const RunView result{job.gpu, launch, profile, !options.functional};
  const TextStyle style = options.shared.json ? TextStyle() : TextStyle::of_terminal();
  std::string diagrams = draws ? timeline.waves_text(profile.cycles, style) : "";
  if (options.quarters) diagrams += timeline.quarters_text(profile.cycles, style);
  if (options.shared.json) {
    Json json = run_json(result, options.registers);
    if (!job.compile_command.empty()) json["compile_command"] = job.compile_command;
    if (draws) json["timeline"] = diagrams;
    print(to_text(json));
  } else {
    print(run_text(result, style, options.all) + diagrams + (options.registers ? registers_text(result, style) : ""));
  }
  return kExitOk;
}

}  // namespace

Action run_command(Flags& flags) {
  const auto options = std::make_shared<RunCommandOptions>();
  flags.describe("Simulate a kernel or a snippet, and say where its cycles go",
                 "  gcnsim run loop.s --waves 4 --timeline\n"
                 "  gcnsim run saxpy.s --launch saxpy.yaml --gpu mi50 --dump y=y.npy\n"
                 "  echo 'v_rcp_f32 v1, v0' | gcnsim run - --iterations 100 --json");
  flags.text("FILE", "", options->file, kFileHelp, true);
  add_input_flags(flags, options->shared);
  add_launch_flags(flags, options->shared);
  flags.flag("--functional", options->functional, "Compute results only, without timing");
  flags.flag("--sample", options->views.sample, "Time a part of a large launch, and extrapolate");
  flags.texts("--dump", "NAME=FILE", options->dumps, "Write a buffer after the run: raw bytes, or .npy");
  flags.flag("--registers", options->registers, "Include the final registers of wave 0");
  flags.flag("--all", options->all, "List every line of a long kernel, not only the costliest");
  flags.flag("--timeline", options->timeline, "Draw waves against cycles");
  flags.flag("--quarters", options->quarters, "Also draw the quarters passing through the SIMDs' stages");
  flags.number("--span", options->span, 1, 100000, "The timeline's length in cycles");
  add_view_flags(flags, options->views);
  return [options] { return run(*options); };
}

}  // namespace gcnsim::tools
