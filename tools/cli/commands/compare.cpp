#include <memory>

#include "isa/number_text.hpp"
#include "tools/api/run.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/cli/views.hpp"
#include "tools/report/comparison.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

struct CompareRequest {
  std::string path_a;
  std::string path_b;
  SessionFlags shared;
  SessionFlags only_b;
  ViewOptions views;
  bool trust_rules = false;
  std::string tolerance = "0";
};

void add_flags_for_b(Flags& flags, SessionFlags& b) {
  flags.text("--gpu-b", "NAME", b.gpu, "For B, instead of --gpu");
  flags.texts("--set-b", "KEY=VALUE", b.settings, "For B, after any --set");
  flags.text("--kernel-b", "NAME", b.kernel, "For B, instead of --kernel");
  flags.texts("--defsym-b", "NAME=VALUE", b.symbols, "For B, after any --defsym");
  flags.texts("--define-b", "NAME[=VALUE]", b.defines, "For B, after any -D");
  flags.texts("--cflag-b", "FLAG", b.compiler_flags, "For B, after any --cflag");
  flags.text("--compiler-b", "PATH", b.compiler, "For B, instead of --compiler");
  flags.text("--launch-b", "FILE.yaml", b.launch_file, "For B, instead of --launch");
  flags.text("--grid-b", "X[,Y[,Z]]", b.grid, "For B, instead of --grid");
  flags.text("--block-b", "X[,Y[,Z]]", b.block, "For B, instead of --block");
  flags.texts("--arg-b", "NAME=VALUE", b.arguments, "For B, after any --arg");
}

SessionFlags options_for_b(const CompareRequest& request) {
  SessionFlags options = request.shared;
  for (const auto text : {&SessionFlags::gpu, &SessionFlags::kernel, &SessionFlags::launch_file, &SessionFlags::grid,
                          &SessionFlags::block, &SessionFlags::compiler}) {
    if (!(request.only_b.*text).empty()) options.*text = request.only_b.*text;
  }
  for (const auto list : {&SessionFlags::settings, &SessionFlags::symbols, &SessionFlags::arguments,
                          &SessionFlags::defines, &SessionFlags::compiler_flags}) {
    for (const std::string& assignment : request.only_b.*list) {
      const std::string key = assignment.substr(0, assignment.find('=')) + '=';
      std::erase_if(options.*list, [&](const std::string& shared) { return shared.starts_with(key); });
      (options.*list).push_back(assignment);
    }
  }
  return options;
}

CompareResult compare_showing_progress(const Session& a, const Session& b, const CompareRequest& request) {
  const std::optional<double> tolerance = parse_number<double>(request.tolerance);
  if (!tolerance) throw InputError("--tolerance takes a number such as 1e-3, not '" + request.tolerance + "'");
  ProgressLine progress;
  return a.compare(b, {.trust_rules = request.trust_rules, .monitor = progress.monitor(), .tolerance = *tolerance});
}

int compare(const CompareRequest& request) {
  const SessionFlags options_b = options_for_b(request);
  const bool is_one_file = request.path_b.empty() || request.path_b == request.path_a;
  const bool varies = !request.only_b.gpu.empty() || !request.only_b.kernel.empty() ||
                      !request.only_b.settings.empty() || !request.only_b.symbols.empty() ||
                      !request.only_b.defines.empty() || !request.only_b.compiler_flags.empty() ||
                      !request.only_b.compiler.empty() || describes_launch(request.only_b.options());
  if (request.path_b.empty() && !varies) {
    throw InputError("give a second file, or say how B differs with an option such as --kernel-b or --set-b");
  }
  check_view_options(request.views,
                     {request.path_a, request.path_b, request.shared.launch_file, request.only_b.launch_file});
  const Session a = open_for_command(request.path_a, request.shared.options());
  const Session b =
      is_one_file ? a.state().reopen(options_b.options()) : open_for_command(request.path_b, options_b.options());
  const CompareResult result = compare_showing_progress(a, b, request);
  record_views(request.views, std::bind_front(record_comparison, result));
  print(request.shared.json ? comparison_json(result) : comparison_text(result));
  return result.same_results ? kExitOk : kExitFinding;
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
  flags.text("--tolerance", "REL", request->tolerance,
             "Let floating-point elements differ by this share of the larger");
  add_view_flags(flags, request->views);
  return [request] { return compare(*request); };
}

}  // namespace gcnsim::tools
