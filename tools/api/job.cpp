#include "tools/api/job.hpp"

#include <fmt/format.h>

#include <cstring>

#include "sim/launch/launch_file.hpp"
#include "tools/report/named_files.hpp"

namespace gcnsim::tools {
namespace {

std::pair<std::string, int64_t> parse_symbol(const std::string& definition) {
  const size_t equals = definition.find('=');
  const auto bytes = equals == std::string::npos || equals == 0
                         ? std::nullopt
                         : sim::parse_element(sim::ElementType::i64, definition.substr(equals + 1));
  if (!bytes) throw InputError(fmt::format("--defsym takes NAME=INTEGER, not '{}'", definition));
  int64_t value = 0;
  std::memcpy(&value, bytes->data(), sizeof value);
  return {definition.substr(0, equals), value};
}

void note_data_files(const sim::LaunchRequest& request) {
  const auto note = [](const std::vector<sim::Argument>& entries) {
    for (const sim::Argument& entry : entries) note_input(entry.file);
  };
  if (request.arguments) note(*request.arguments);
  note(request.buffers);
  note(request.variables);
  for (const std::string& assignment : request.argument_overrides) {
    const size_t equals = assignment.find('=');
    if (equals == std::string::npos || assignment[equals + 1] != '{') continue;
    note_input(sim::parse_argument(assignment.substr(equals + 1), "--arg " + assignment.substr(0, equals)).file);
  }
}

sim::LaunchRequest launch_request(const JobOptions& options) {
  sim::LaunchRequest request;
  if (!options.launch_file.empty()) {
    note_input(options.launch_file);
    request = sim::parse_launch_file(isa::read_file(options.launch_file), options.launch_file);
  }
  if (!options.kernel.empty()) request.kernel = options.kernel;
  if (!options.grid.empty()) request.grid = sim::parse_dimensions(options.grid, "--grid");
  if (!options.block.empty()) {
    request.block = sim::parse_dimensions(options.block, "--block");
    request.block_location = {};
  }
  request.argument_overrides = options.arguments;
  request.waves = options.waves;
  request.iterations = options.iterations;
  note_data_files(request);
  return request;
}

isa::ReadOptions read_options_for(const JobOptions& options, const std::optional<sim::Gpu>& gpu) {
  isa::ReadOptions read{.include_directories = options.include_directories, .kernel = options.kernel};
  if (gpu) read.target = gpu->target;
  for (const std::string& definition : options.symbols) read.symbols.push_back(parse_symbol(definition));
  return read;
}

std::optional<sim::Gpu> named_gpu(const JobOptions& options) {
  note_gpu_input(options.gpu);
  return options.gpu.empty() ? std::nullopt : std::optional(sim::load_gpu(options.gpu));
}

}  // namespace

void add_input_flags(Flags& flags, JobOptions& options) {
  flags.text("--gpu", "NAME", options.gpu, "A name from `gcnsim gpus`, an LLVM name, or a .yaml file");
  flags.texts("--set", "KEY=VALUE", options.settings, "Override a figure of the GPU description");
  flags.text("--kernel", "NAME", options.kernel, "Which kernel, by mangled or demangled name");
  flags.texts("-I", "DIR", options.include_directories, "Search here for .include files");
  flags.texts("--defsym", "NAME=VALUE", options.symbols, "Define an assembler symbol");
  flags.flag("--json", options.json, "Print one JSON object");
}

void add_launch_flags(Flags& flags, JobOptions& options) {
  add_workload_flags(flags, options);
  flags.number("--waves", options.waves, 1, 1 << 24, "Run this many waves on one compute unit");
  flags.number("--iterations", options.iterations, 1, UINT32_MAX, "Repeat a snippet, as a loop body");
}

void add_workload_flags(Flags& flags, JobOptions& options) {
  flags.text("--launch", "FILE.yaml", options.launch_file, "Grid, block and arguments");
  flags.text("--grid", "X[,Y[,Z]]", options.grid, "Workgroups");
  flags.text("--block", "X[,Y[,Z]]", options.block, "Work-items in each workgroup");
  flags.texts("--arg", "NAME=VALUE", options.arguments, "Set an argument, by name or index");
  flags.number("--max-cycles", options.max_cycles, 1, kMostCycles, "Stop a runaway kernel");
  flags.flag("--warm", options.warm, "Launch once to warm the caches, then report a second launch");
}

isa::ReadOptions read_options(const JobOptions& options) { return read_options_for(options, named_gpu(options)); }

Job load_job(const std::string& path, const JobOptions& options, isa::Listing* listing) {
  return load_job(isa::read_file(path), path, options, listing);
}

Job load_job(std::string content, const std::string& path, const JobOptions& options, isa::Listing* listing) {
  note_input(path);
  Job job{.content = std::move(content), .request = launch_request(options)};
  const std::optional<sim::Gpu> gpu = named_gpu(options);
  job.read_options = read_options_for(options, gpu);
  job.read_options.kernel = job.request.kernel;
  job.program = isa::read_program(job.content, path, job.read_options, listing);
  for (const std::string& file : job.program.files) note_input(file);
  job.read_options.target = job.program.target;
  job.gpu = gpu ? *gpu : sim::gpu_for(job.program.target);
  job.gpu.target = job.program.target;
  for (const std::string& setting : options.settings) sim::set_figure(job.gpu, setting);
  sim::check_figures(job.gpu);
  job.run_options.max_cycles = options.max_cycles;
  job.run_options.warm = options.warm;
  return job;
}

}  // namespace gcnsim::tools
