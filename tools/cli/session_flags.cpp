#include "tools/cli/session_flags.hpp"

#include <fmt/format.h>

#include "scheduler/select/options.hpp"

namespace gcnsim::tools {
namespace {

std::vector<std::pair<std::string, Setting>> split_assignments(const std::vector<std::string>& texts,
                                                               std::string_view usage) {
  std::vector<std::pair<std::string, Setting>> settings;
  for (const std::string& text : texts) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos) throw InputError(fmt::format("{}, not '{}'", usage, text));
    settings.emplace_back(text.substr(0, equals), text.substr(equals + 1));
  }
  return settings;
}

}  // namespace

Options SessionFlags::options() const {
  Options parsed{.gpu = gpu,
                 .figures = split_assignments(settings, "--set takes KEY=VALUE, as in clock_mhz=1200"),
                 .kernel = kernel,
                 .include_directories = include_directories,
                 .launch_file = launch_file,
                 .arguments = split_assignments(arguments, "--arg takes NAME_OR_INDEX=VALUE"),
                 .waves = static_cast<uint32_t>(waves),
                 .iterations = static_cast<uint32_t>(iterations),
                 .max_cycles = max_cycles,
                 .warm = warm,
                 .defines = defines,
                 .compiler_flags = compiler_flags,
                 .compiler = compiler};
  if (!grid.empty()) parsed.grid = parse_size(grid, "--grid");
  if (!block.empty()) parsed.block = parse_size(block, "--block");
  for (const std::string& definition : symbols) parsed.symbols.push_back(parse_symbol(definition));
  return parsed;
}

ScheduleOptions PassFlags::options() const {
  ScheduleOptions options = passes;
  options.effort = static_cast<int>(effort);
  return options;
}

void add_pass_flags(Flags& flags, PassFlags& options) {
  flags.number("--effort", options.effort, 0, scheduler::kMostEffort,
               "0 is list scheduling alone; each step doubles the search; 3 by default");
  flags.flag("--all-passes", options.passes.all_passes,
             "Try every transformation that keeps the results with no promise from you");
  flags.flag("--rename", options.passes.rename, "Use spare registers to remove false dependences");
  flags.flag("--pipeline", options.passes.pipeline, "Double-buffer loops, in spare registers");
  flags.flag("--no-alias", options.passes.no_alias,
             "Promise that different pointers never reach the same memory, as if all were restrict");
  flags.flag("--trust-rules", options.passes.trust_rules, "Also remove nops and waits that no known rule needs");
}

void add_gpu_flags(Flags& flags, SessionFlags& options) {
  flags.text("--gpu", "NAME", options.gpu, "A name from `gcnsim gpus`, an LLVM name, or a .yaml file");
  flags.texts("--set", "KEY=VALUE", options.settings, "Override a figure of the GPU description");
}

void add_input_flags(Flags& flags, SessionFlags& options) {
  add_gpu_flags(flags, options);
  flags.text("--kernel", "NAME", options.kernel, "Which kernel, by mangled or demangled name");
  flags.texts("-I", "DIR", options.include_directories, "Search here for included files");
  flags.texts("--defsym", "NAME=VALUE", options.symbols, "Define an assembler symbol");
  flags.texts("-D", "NAME[=VALUE]", options.defines, "Define a macro for the compiler; for assembly, a symbol");
  flags.texts("--cflag", "FLAG", options.compiler_flags, "Pass this to the compiler");
  flags.text("--compiler", "PATH", options.compiler, "Compile with this, not with hipcc or the newest clang");
  flags.flag("--json", options.json, "Print one JSON object");
}

void add_shape_flags(Flags& flags, SessionFlags& options) {
  flags.text("--grid", "X[,Y[,Z]]", options.grid, "Workgroups");
  flags.text("--block", "X[,Y[,Z]]", options.block, "Work-items in each workgroup");
}

void add_launch_flags(Flags& flags, SessionFlags& options) {
  add_workload_flags(flags, options);
  flags.number("--waves", options.waves, 1, kMostWaves, "Run this many waves on one compute unit");
  flags.number("--iterations", options.iterations, 1, UINT32_MAX, "Repeat a snippet, as a loop body");
}

void add_workload_flags(Flags& flags, SessionFlags& options) {
  flags.text("--launch", "FILE.yaml", options.launch_file, "Grid, block and arguments");
  add_shape_flags(flags, options);
  flags.texts("--arg", "NAME=VALUE", options.arguments, "Set an argument, by name or index");
  flags.number("--max-cycles", options.max_cycles, 1, kMostCycles, "Stop a runaway kernel");
  flags.flag("--warm", options.warm, "Launch once to warm the caches, then report a second launch");
}

}  // namespace gcnsim::tools
