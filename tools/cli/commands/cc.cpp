#include <fmt/format.h>
#include <unistd.h>
#include <cstring>
#include <memory>

#include "tools/api/job.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/hip/scheduled_build.hpp"

namespace gcnsim::tools {
namespace {

struct CompileCommandOptions {
  std::string compiler;
  Command arguments;
  SessionFlags shared;
  PassFlags passes;
  std::string captures;
};

[[noreturn]] void become(const Command& command) {
  std::vector<char*> arguments(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) arguments[i] = const_cast<char*>(command[i].c_str());
  execvp(arguments[0], arguments.data());
  throw InputError(fmt::format("cannot run '{}': {}", command[0], std::strerror(errno)));
}

int compile_scheduled(const CompileCommandOptions& options) {
  if (options.compiler.empty())
    throw InputError("give the compiler's command, as in `gcnsim cc -- hipcc app.hip -o app`");
  hip::BuildSettings settings{options.shared.gpu, options.shared.options().figures, options.passes.options()};
  if (settings.gpu.empty() && !settings.figures.empty()) throw InputError("--set goes with --gpu here");
  if (!settings.gpu.empty()) {
    sim::Gpu gpu = sim::load_gpu(settings.gpu);
    set_figures(gpu, options.shared.settings);
  }
  if (!options.captures.empty()) settings.captures = hip::find_captures(options.captures);
  Command command = options.arguments;
  command.insert(command.begin(), options.compiler);
  if (!hip::build_scheduled(command, settings)) become(command);
  return kExitOk;
}

}  // namespace

Action cc_command(Flags& flags) {
  const auto options = std::make_shared<CompileCommandOptions>();
  flags.describe("Compile as hipcc or clang would, with every kernel scheduled",
                 "  gcnsim cc --all-passes -- hipcc --offload-arch=gfx90a -O3 app.hip -o app\n"
                 "  gcnsim cc --captures hot -- hipcc --offload-arch=gfx90a -O3 -c kernels.hip\n"
                 "  cmake -B build '-DCMAKE_HIP_COMPILER_LAUNCHER=gcnsim;cc;--'");
  flags.text("COMPILER", "", options->compiler, "After --, hipcc or clang");
  flags.texts("ARGUMENTS", "", options->arguments, "Its own arguments");
  add_gpu_flags(flags, options->shared);
  add_pass_flags(flags, options->passes);
  flags.text("--captures", "DIR", options->captures, "Tune for the launches that `gcnsim exec --capture` saved there");
  return [options] { return compile_scheduled(*options); };
}

}  // namespace gcnsim::tools
