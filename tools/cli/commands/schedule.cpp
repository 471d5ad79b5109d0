#include <memory>

#include "tools/api/job.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/views.hpp"
#include "tools/report/output.hpp"
#include "tools/report/schedule_report.hpp"

namespace gcnsim::tools {
namespace {

constexpr int64_t kMostOrders = 100;

struct ScheduleCommandOptions {
  std::string file;
  std::string output;
  JobOptions job;
  ViewOptions views;
  scheduler::ScheduleOptions schedule;
  int64_t effort = scheduler::kDefaultEffort;
  bool all = false;
  int64_t orders = 0;
  int64_t at = 0;
  std::string graph;
  int64_t shuffle = -1;

  bool surveys() const { return orders != 0 || !graph.empty() || shuffle >= 0; }
};

void check_schedule_usage(const ScheduleCommandOptions& options) {
  const int on_standard_output = (options.output == "-" ? 1 : 0) + (options.graph == "-" ? 1 : 0) +
                                 (options.job.json || options.orders != 0 ? 1 : 0);
  if (on_standard_output > 1) throw InputError("only one result can go to standard output; give the others a file");
  if (options.shuffle >= 0 && options.output.empty()) throw InputError("--shuffle writes a file; add -o FILE");
  if (options.at != 0 && options.orders == 0 && options.graph.empty())
    throw InputError("--at goes with --orders or --graph");
  if (options.orders != 0 && options.shuffle < 0 && !options.output.empty())
    throw InputError("--orders only lists orders; leave out -o");
  if (options.views.wanted() && (options.orders != 0 || options.shuffle >= 0 || options.graph == "-"))
    throw InputError("--html and --perfetto show a schedule; leave out --orders, --shuffle and --graph -");
  check_view_options(options.views, {options.file, options.job.launch_file, options.output, options.graph});
  for (const std::string& path : {options.output, options.graph}) {
    if (!path.empty()) check_output_path(path, {options.file, options.job.launch_file});
  }
}

void survey(const ScheduleCommandOptions& options, const Job& job, const isa::Listing& listing,
            const scheduler::ScheduleOptions& schedule_options) {
  const scheduler::Surveyor surveyor(job.program, listing, job.gpu, schedule_options);
  if (!options.graph.empty()) write_file(options.graph, surveyor.graphviz(options.at));
  if (options.shuffle >= 0) write_file(options.output, surveyor.shuffled(job.read_options, options.shuffle));
  if (options.orders == 0) return;
  const scheduler::OrderSurvey orders = surveyor.orders(options.at, options.orders);
  print(options.job.json ? survey_json(orders) : survey_text(orders, TextStyle::of_terminal()));
}

scheduler::Schedule schedule_job(const Job& job, const isa::Listing& listing, scheduler::ScheduleOptions options) {
  ProgressLine progress;
  options.progress = [&](const std::string& step) { progress.update([&] { return step; }); };
  return scheduler::schedule(job.program, listing, job.read_options, job.gpu, options);
}

int schedule(const ScheduleCommandOptions& options) {
  check_schedule_usage(options);
  isa::Listing listing;
  const Job job = load_job(options.file, options.job, &listing);
  scheduler::ScheduleOptions schedule_options = options.schedule;
  // A launch or a page describes one kernel, so with several it must say which.
  const bool picks_kernel = !job.request.kernel.empty() || !options.job.launch_file.empty() ||
                            !options.job.arguments.empty() || options.views.wanted();
  if (picks_kernel) schedule_options.kernel = job.program.find_kernel(job.request.kernel).name;
  schedule_options.request = job.request;
  schedule_options.run_options = job.run_options;
  schedule_options.effort = static_cast<int>(options.effort);

  if (options.surveys()) survey(options, job, listing, schedule_options);
  if (options.orders != 0 || options.shuffle >= 0 || options.graph == "-") return kExitOk;
  const scheduler::Schedule schedule = schedule_job(job, listing, schedule_options);
  if (!options.output.empty()) write_file(options.output, schedule.text);
  if (options.views.wanted()) {
    const Job after{schedule.text, job.read_options, schedule.program, job.gpu, job.request, job.run_options};
    write_views(options.views, job, after, schedule.origins);
  }
  if (options.output == "-") return kExitOk;
  const ScheduleResult result{job.program, job.gpu, schedule, options.output};
  print(options.job.json ? schedule_json(result) : schedule_text(result, TextStyle::of_terminal(), options.all));
  return kExitOk;
}

}  // namespace

Action schedule_command(Flags& flags) {
  const auto options = std::make_shared<ScheduleCommandOptions>();
  flags.describe("Reorder instructions to cut stalls, and prove that the result does the same",
                 "  gcnsim schedule kernel.s -o fast.s\n"
                 "  gcnsim schedule saxpy.s --launch saxpy.yaml --rename --pipeline -o fast.s\n"
                 "  gcnsim schedule loop.s --orders 3\n"
                 "  gcnsim schedule loop.s --graph - | dot -Tsvg > loop.svg\n"
                 "  Lines between the comments `; gcnsim: pin` and `; gcnsim: unpin` are left as they are.");
  flags.text("FILE", "", options->file, "Assembly, a listing or a code object; - for standard input", true);
  flags.text("-o,--output", "FILE", options->output,
             "Where to write the assembly; - for standard output, with no report");
  add_input_flags(flags, options->job);
  add_launch_flags(flags, options->job);
  flags.number("--effort", options->effort, 0, scheduler::kMostEffort,
               "0 is list scheduling alone; each step doubles the search; 3 by default");
  flags.flag("--rename", options->schedule.rename, "Use spare registers to remove false dependences");
  flags.flag("--pipeline", options->schedule.pipeline, "Double-buffer loops, in spare registers");
  flags.flag("--no-alias", options->schedule.no_alias,
             "Promise that different pointers never reach the same memory, as if all were restrict");
  flags.flag("--trust-rules", options->schedule.trust_rules, "Also remove nops and waits that no known rule needs");
  flags.text("--range", "FIRST[:LAST]", options->schedule.range,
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
