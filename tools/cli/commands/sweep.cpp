#include <fmt/format.h>

#include <memory>

#include "isa/number_text.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/cli/sweep_lists.hpp"
#include "tools/report/json.hpp"
#include "tools/report/output.hpp"
#include "tools/report/sweep_report.hpp"

namespace gcnsim::tools {
namespace {

struct SweepFlags {
  std::string file;
  SessionFlags shared;
  std::string waves;
  std::string iterations;
  std::string shard = "1/1";
  bool csv = false;
};

void parse_shard(const std::string& text, SweepOptions& options) {
  std::string_view rest = text;
  const int32_t index = take_number<int32_t>(rest).value_or(0);
  const int32_t count = take_prefix(rest, "/") ? parse_number<int32_t>(rest).value_or(0) : 0;
  if (index < 1 || index > count)
    throw InputError(fmt::format("--shard takes I/N, with I from 1 to N, not '{}'", text));
  options.shard = index;
  options.shards = count;
}

SweepResult sweep_showing_progress(const Session& session, SweepOptions options) {
  ProgressLine progress;
  options.monitor = progress.monitor();
  return session.sweep(options);
}

int sweep(SweepFlags flags) {
  if (flags.csv && flags.shared.json) throw InputError("give --csv or --json, not both");
  SweepOptions options{.axes = take_axes(flags.shared, flags.waves, flags.iterations)};
  parse_shard(flags.shard, options);
  const SweepResult result = sweep_showing_progress(open_for_command(flags.file, flags.shared.options()), options);

  ExitStatus status = kExitOk;
  std::vector<std::string> errors;
  for (const SweepPoint& point : result.points) {
    if (point.error.empty()) continue;
    if (status == kExitOk) status = point.faulted ? kExitKernelFault : kExitBadInput;
    if (std::ranges::find(errors, point.error) == errors.end()) errors.push_back(point.error);
  }
  if (!errors.empty()) fmt::print(stderr, "{}\n", fmt::join(errors, "\n"));
  const auto bad_input = [](const SweepPoint& point) { return !point.error.empty() && !point.faulted; };
  if (!result.points.empty() && std::ranges::all_of(result.points, bad_input)) {
    if (flags.shared.json) print(error_json(*result.points.front().failure, kExitBadInput));
    return kExitBadInput;
  }
  print((flags.shared.json ? sweep_json : flags.csv ? sweep_csv : sweep_table)(options.axes, result));
  return status;
}

}  // namespace

Action sweep_command(Flags& flags) {
  const auto options = std::make_shared<SweepFlags>();
  flags.describe(
      "Simulate one kernel over a product of values",
      "  gcnsim sweep loop.s --waves 1..8 --defsym UNROLL=1,2,4\n"
      "  gcnsim sweep fir.s --launch fir.yaml --arg taps=8..64:8 --set l1.kib=0,16 --csv\n"
      "  gcnsim sweep fir.s --launch fir.yaml --grid 16,64,256 --shard 2/4 --json\n\n"
      "--gpu, --set, --defsym, -D, --arg, --grid, --block, --waves and --iterations take lists: values with\n"
      "commas between them, FIRST..LAST or FIRST..LAST:STEP. Write a two-dimensional size as 16x16.");
  flags.text("FILE", "", options->file, kFileHelp, true);
  add_input_flags(flags, options->shared);
  add_workload_flags(flags, options->shared);
  flags.text("--waves", "LIST", options->waves, "Run this many waves on one compute unit");
  flags.text("--iterations", "LIST", options->iterations, "Repeat a snippet, as a loop body");
  flags.text("--shard", "I/N", options->shard, "Run only the I-th of N shares of the points, counting from 1");
  flags.flag("--csv", options->csv, "Print CSV");
  return [options] { return sweep(*options); };
}

}  // namespace gcnsim::tools
