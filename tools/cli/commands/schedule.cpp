#include <memory>

#include "isa/reader/linker.hpp"
#include "tools/api/schedule.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/cli/views.hpp"
#include "tools/hardware/trace/traced_schedule.hpp"
#include "tools/report/output.hpp"
#include "tools/report/schedule_report.hpp"

namespace gcnsim::tools {
namespace {

constexpr int64_t kMostOrders = 100;

struct ScheduleCommandOptions {
  std::string file;
  std::string output;
  SessionFlags shared;
  ViewOptions views;
  PassFlags schedule;
  bool all = false;
  int64_t orders = 0;
  int64_t at = 0;
  std::string graph;
  std::string profile;
  int64_t shuffle = -1;

  bool surveys() const { return orders != 0 || !graph.empty() || shuffle >= 0; }
};

void check_schedule_usage(const ScheduleCommandOptions& options) {
  const int on_standard_output = (options.output == "-" ? 1 : 0) + (options.graph == "-" ? 1 : 0) +
                                 (options.shared.json || options.orders != 0 ? 1 : 0);
  if (on_standard_output > 1) throw InputError("only one result can go to standard output; give the others a file");
  if (options.shuffle >= 0 && options.output.empty()) throw InputError("--shuffle writes a file; add -o FILE");
  if (options.at != 0 && options.orders == 0 && options.graph.empty())
    throw InputError("--at goes with --orders or --graph");
  if (options.orders != 0 && options.shuffle < 0 && !options.output.empty())
    throw InputError("--orders only lists orders; leave out -o");
  if (options.views.wanted() && (options.orders != 0 || options.shuffle >= 0 || options.graph == "-"))
    throw InputError("--html and --perfetto show a schedule; leave out --orders, --shuffle and --graph -");
  if (!options.profile.empty() && (describes_launch(options.shared.options()) || options.views.wanted())) {
    throw InputError("--profile takes the place of a launch; leave out the launch's options, --html and --perfetto");
  }
  check_view_options(options.views, {options.file, options.shared.launch_file, options.output, options.graph});
  for (const std::string& path : {options.output, options.graph}) {
    if (!path.empty()) check_output_path(path, {options.file, options.shared.launch_file});
  }
}

bool names_code_object(const std::string& path) { return path.ends_with(".hsaco") || path.ends_with(".co"); }

void write_output(const std::string& path, const std::string& assembly, const Job& job) {
  write_file(path, names_code_object(path) ? isa::make_code_object(assembly, job.program.path,
                                                                   {.target = job.program.target, .trusted = true})
                                           : assembly);
}

void survey(const ScheduleCommandOptions& options, const Session& session, const ScheduleOptions& schedule_options) {
  const Job& job = job_of(session);
  const scheduler::Surveyor surveyor(job.program, *job.listing, job.gpu, scheduler_options(session, schedule_options));
  if (!options.graph.empty()) write_file(options.graph, surveyor.graphviz(options.at));
  if (options.shuffle >= 0) write_output(options.output, surveyor.shuffled(job.read_options, options.shuffle), job);
  if (options.orders == 0) return;
  const scheduler::OrderSurvey orders = surveyor.orders(options.at, options.orders);
  print(options.shared.json ? survey_json(orders) : survey_text(orders, TextStyle::of_terminal()));
}

ScheduleResult schedule_showing_progress(const Session& session, ScheduleOptions options) {
  ProgressLine progress;
  options.monitor = progress.monitor();
  return session.schedule(options);
}

int schedule(const ScheduleCommandOptions& options) {
  check_schedule_usage(options);
  Session session = open_for_command(options.file, options.shared.options(), true);
  if (!options.profile.empty())
    session = session_of(with_trace(job_of(session), options.profile, command_front_end()), command_front_end());
  const Job& job = job_of(session);
  if (names_code_object(options.output) && job.program.kernels.front().is_snippet())
    throw InputError({options.file}, "a code object needs a kernel descriptor, and this is a snippet; write it as .s");
  // A page shows one kernel, so with several the user must say which.
  if (options.views.wanted()) job.program.find_kernel(job.request.kernel);
  const ScheduleOptions schedule_options = options.schedule.options();

  if (options.surveys()) survey(options, session, schedule_options);
  if (options.orders != 0 || options.shuffle >= 0 || options.graph == "-") return kExitOk;
  const ScheduleResult scheduled = schedule_showing_progress(session, schedule_options);
  const scheduler::Schedule& schedule = scheduled.details->schedule;
  if (!options.output.empty()) write_output(options.output, schedule.text, job);
  record_views(options.views, std::bind_front(record_schedule, session, scheduled));
  if (options.output == "-") return kExitOk;
  const ScheduleView result{job.program, job.gpu, schedule, options.output};
  print(options.shared.json ? schedule_json(result) : schedule_text(result, TextStyle::of_terminal(), options.all));
  return kExitOk;
}

}  // namespace

Action schedule_command(Flags& flags) {
  const auto options = std::make_shared<ScheduleCommandOptions>();
  flags.describe("Reorder instructions to cut stalls, and prove that the result does the same",
                 "  gcnsim schedule kernel.s -o fast.s\n"
                 "  gcnsim schedule saxpy.s --launch saxpy.yaml --all-passes -o fast.s\n"
                 "  gcnsim schedule loop.s --orders 3\n"
                 "  gcnsim schedule loop.s --graph - | dot -Tsvg > loop.svg\n"
                 "  Lines between the comments `; gcnsim: pin` and `; gcnsim: unpin` are left as they are.");
  flags.text("FILE", "", options->file, kFileHelp, true);
  flags.text("-o,--output", "FILE", options->output,
             "Where to write the assembly, or a code object if it ends in .hsaco or .co; - for standard output");
  add_input_flags(flags, options->shared);
  add_launch_flags(flags, options->shared);
  add_pass_flags(flags, options->schedule);
  flags.text("--profile", "FOLDER", options->profile,
             "Tune for a rocprofv3 thread trace of this code, in place of a launch");
  flags.text("--range", "FIRST[:LAST]", options->schedule.passes.range,
             "Schedule only from one label to another, or to the next");
  flags.flag("--all", options->all, "Report every kernel and every move in full");
  flags.number("--orders", options->orders, 1, kMostOrders,
               "Instead, list the best orders of the hottest block, and the spread of random ones");
  flags.text("--graph", "FILE", options->graph, "Write the dependence graph for Graphviz, critical path marked");
  flags.number("--at", options->at, 1, UINT32_MAX, "For --orders and --graph: the block that holds this line");
  flags.number("--shuffle", options->shuffle, 0, UINT32_MAX, "Instead, write a random legal order from this seed");
  add_view_flags(flags, options->views);
  return [options] { return schedule(*options); };
}

}  // namespace gcnsim::tools
