
#include <memory>

#include "scheduler/select/parallel.hpp"
#include "tools/api/job.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/views.hpp"
#include "tools/report/comparison.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

struct CompareRequest {
  std::string path_a;
  std::string path_b;
  JobOptions shared;
  JobOptions only_b;
  ViewOptions views;
  bool trust_rules = false;
};

void add_flags_for_b(Flags& flags, JobOptions& b) {
  flags.text("--gpu-b", "NAME", b.gpu, "For B, instead of --gpu");
  flags.texts("--set-b", "KEY=VALUE", b.settings, "For B, after any --set");
  flags.text("--kernel-b", "NAME", b.kernel, "For B, instead of --kernel");
  flags.texts("--defsym-b", "NAME=VALUE", b.symbols, "For B, after any --defsym");
  flags.text("--launch-b", "FILE.yaml", b.launch_file, "For B, instead of --launch");
  flags.text("--grid-b", "X[,Y[,Z]]", b.grid, "For B, instead of --grid");
  flags.text("--block-b", "X[,Y[,Z]]", b.block, "For B, instead of --block");
  flags.texts("--arg-b", "NAME=VALUE", b.arguments, "For B, after any --arg");
}

JobOptions options_for_b(const CompareRequest& request) {
  JobOptions options = request.shared;
  for (const auto text :
       {&JobOptions::gpu, &JobOptions::kernel, &JobOptions::launch_file, &JobOptions::grid, &JobOptions::block}) {
    if (!(request.only_b.*text).empty()) options.*text = request.only_b.*text;
  }
  for (const auto list : {&JobOptions::settings, &JobOptions::symbols, &JobOptions::arguments}) {
    for (const std::string& assignment : request.only_b.*list) {
      const std::string key = assignment.substr(0, assignment.find('=')) + '=';
      std::erase_if(options.*list, [&](const std::string& shared) { return shared.starts_with(key); });
      (options.*list).push_back(assignment);
    }
  }
  return options;
}

scheduler::Execution run_side(const Job& job, bool timed, ProgressLine* progress) {
  sim::RunOptions options = job.run_options;
  if (progress != nullptr) options.progress = progress->for_run();
  scheduler::Execution run;
  run.launch = sim::prepare_launch(job.program, job.request, run.memory);
  run.profile =
      timed ? sim::simulate(job.gpu, run.launch, run.memory, options) : sim::execute(run.launch, run.memory, options);
  return run;
}

// If both fail, it is A's failure that is thrown, whichever came first.
std::array<scheduler::Execution, 2> run_both(const Job& a, const Job& b, bool timed) {
  std::array<scheduler::Execution, 2> runs;
  ProgressLine progress;
  scheduler::for_each_index(runs.size(), [&](size_t side) {
    runs[side] = side == 0 ? run_side(a, timed, &progress) : run_side(b, timed, nullptr);
  });
  return runs;
}

// Snippets name no target, and each would get the first that accepts it. They are compared on one if they can be.
void agree_on_target(Job& job, const Job& other, JobOptions options) {
  const bool is_free = options.gpu.empty() && job.program.kernels.front().is_snippet();
  if (!is_free || job.program.target.generation == other.program.target.generation) return;
  options.gpu = other.program.target.processor;
  try {
    job = load_job(job.content, job.program.path, options);
  } catch (const InputError&) {
    return;  // that target does not accept it
  }
}

int compare(const CompareRequest& request) {
  const JobOptions options_b = options_for_b(request);
  const bool is_one_file = request.path_b.empty() || request.path_b == request.path_a;
  const bool varies = !request.only_b.gpu.empty() || !request.only_b.kernel.empty() ||
                      !request.only_b.settings.empty() || !request.only_b.symbols.empty() ||
                      request.only_b.describes_launch();
  if (request.path_b.empty() && !varies) {
    throw InputError("give a second file, or say how B differs with an option such as --kernel-b or --set-b");
  }
  check_view_options(request.views,
                     {request.path_a, request.path_b, request.shared.launch_file, request.only_b.launch_file});
  Job a = load_job(request.path_a, request.shared);
  Job b = is_one_file ? load_job(a.content, request.path_a, options_b) : load_job(request.path_b, options_b);
  if (request.only_b.gpu.empty()) {
    agree_on_target(b, a, options_b);
    agree_on_target(a, b, request.shared);
  }

  const auto runs = run_both(a, b, true);
  Comparison comparison{.sides = {{{a.gpu, runs[0]}, {b.gpu, runs[1]}}}, .results = compare_results(runs[0], runs[1])};
  if (!comparison.results.differences.empty()) {
    const auto untimed = run_both(a, b, false);
    comparison.results = compare_results(untimed[0], untimed[1]);
    comparison.needed_fixed_order = comparison.results.differences.empty();
  }
  comparison.proof =
      scheduler::prove_equivalent({a.program, *runs[0].launch.kernel}, {b.program, *runs[1].launch.kernel},
                                  {.repeats = request.shared.iterations > 1, .trust_rules = request.trust_rules});
  write_views(request.views, a, b);
  print(request.shared.json ? comparison_json(comparison) : comparison_text(comparison));
  return comparison.results.differences.empty() ? kExitOk : kExitFinding;
}

}  // namespace

Action compare_command(Flags& flags) {
  const auto request = std::make_shared<CompareRequest>();
  flags.describe("Two versions side by side: cycles, stalls by cause, and whether they compute the same",
                 "  gcnsim compare kernel.s kernel.fast.s\n"
                 "  gcnsim compare add.s --kernel by_rows --kernel-b by_columns --launch add.yaml\n"
                 "  gcnsim compare kernel.s --gpu mi210 --set-b clock_mhz=1200");
  flags.text("a", "FILE", request->path_a, "The first version, A; - is standard input", true);
  flags.text("b", "FILE", request->path_b, "The second version, B; the same file if it is left out");
  add_input_flags(flags, request->shared);
  add_launch_flags(flags, request->shared);
  add_flags_for_b(flags, request->only_b);
  flags.flag("--trust-rules", request->trust_rules, "Let B lack nops and waits of A that no known rule needs");
  add_view_flags(flags, request->views);
  return [request] { return compare(*request); };
}

}  // namespace gcnsim::tools
