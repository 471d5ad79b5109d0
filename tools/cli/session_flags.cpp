#include "tools/cli/session_flags.hpp"

#include <fmt/format.h>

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
                 .warm = warm};
  if (!grid.empty()) parsed.grid = parse_size(grid, "--grid");
  if (!block.empty()) parsed.block = parse_size(block, "--block");
  for (const std::string& definition : symbols) parsed.symbols.push_back(parse_symbol(definition));
  return parsed;
}

void add_gpu_flags(Flags& flags, SessionFlags& options) {
  flags.text("--gpu", "NAME", options.gpu, "A name from `gcnsim gpus`, an LLVM name, or a .yaml file");
  flags.texts("--set", "KEY=VALUE", options.settings, "Override a figure of the GPU description");
}

void add_input_flags(Flags& flags, SessionFlags& options) {
  add_gpu_flags(flags, options);
  flags.text("--kernel", "NAME", options.kernel, "Which kernel, by mangled or demangled name");
  flags.texts("-I", "DIR", options.include_directories, "Search here for .include files");
  flags.texts("--defsym", "NAME=VALUE", options.symbols, "Define an assembler symbol");
  flags.flag("--json", options.json, "Print one JSON object");
}

void add_launch_flags(Flags& flags, SessionFlags& options) {
  add_workload_flags(flags, options);
  flags.number("--waves", options.waves, 1, kMostWaves, "Run this many waves on one compute unit");
  flags.number("--iterations", options.iterations, 1, UINT32_MAX, "Repeat a snippet, as a loop body");
}

void add_workload_flags(Flags& flags, SessionFlags& options) {
  flags.text("--launch", "FILE.yaml", options.launch_file, "Grid, block and arguments");
  flags.text("--grid", "X[,Y[,Z]]", options.grid, "Workgroups");
  flags.text("--block", "X[,Y[,Z]]", options.block, "Work-items in each workgroup");
  flags.texts("--arg", "NAME=VALUE", options.arguments, "Set an argument, by name or index");
  flags.number("--max-cycles", options.max_cycles, 1, kMostCycles, "Stop a runaway kernel");
  flags.flag("--warm", options.warm, "Launch once to warm the caches, then report a second launch");
}

}  // namespace gcnsim::tools
