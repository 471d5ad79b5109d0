#include <fmt/format.h>
#include <memory>

#include "tools/cli/session_flags.hpp"
#include "tools/report/json.hpp"
#include "tools/report/launch_text.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

struct LaunchCommandOptions {
  std::string file;
  SessionFlags shared;
};

int print_launch(const LaunchCommandOptions& options) {
  const Session session = open_for_command(options.file, options.shared.options());
  const LaunchText launch = launch_text(job_of(session));
  Json json = json_report();
  json["launch"] = launch.text;
  json["runs"] = launch.failure.empty();
  print(options.shared.json ? to_text(json) : launch.text);
  if (launch.failure.empty()) return kExitOk;
  fmt::print(
      stderr,
      "gcnsim: warning: the kernel runs on none of the placeholders that were tried, so put in real values first\n{}\n",
      launch.failure);
  return kExitKernelFault;
}

}  // namespace

Action launch_command(Flags& flags) {
  const auto options = std::make_shared<LaunchCommandOptions>();
  flags.describe("Print a launch file to fill in, which runs as it is",
                 "  gcnsim launch app.hip --kernel softmax > softmax.yaml\n"
                 "  gcnsim launch attention.amdgcn --grid 16,8");
  flags.text("FILE", "", options->file, kFileHelp, true);
  add_input_flags(flags, options->shared);
  add_shape_flags(flags, options->shared);
  return [options] { return print_launch(*options); };
}

}  // namespace gcnsim::tools
