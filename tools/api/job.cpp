#include "tools/api/job.hpp"

#include <fmt/format.h>

#include <cstring>
#include <set>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "sim/launch/launch_file.hpp"
#include "tools/api/triton_files.hpp"

namespace gcnsim::tools {
namespace {

sim::Dimensions checked_size(const Dimensions& size, std::string_view flag) {
  const sim::Dimensions sides{size.x, size.y, size.z};
  for (const uint32_t side : sides) require_range(flag, side, 1, UINT32_MAX);
  return sides;
}

void note_data_files(const sim::LaunchRequest& request, const Options& options, const FrontEnd& front_end) {
  const auto note = [&](const std::vector<sim::Argument>& entries) {
    for (const sim::Argument& entry : entries) front_end.on_input(entry.file);
  };
  if (request.arguments) note(*request.arguments);
  note(request.buffers);
  note(request.variables);
  for (const auto& [name, value] : options.arguments) {
    if (value.text().starts_with('{')) note({sim::parse_argument(value.text(), "--arg " + name)});
  }
}

sim::LaunchRequest launch_request(const Options& options, const std::string& launch_text, const isa::Target& target) {
  require_range("--waves", options.waves, 0, kMostWaves);
  require_range("--iterations", options.iterations, 1, UINT32_MAX);
  sim::LaunchRequest request;
  if (!options.launch_file.empty()) request = sim::parse_launch_file(launch_text, options.launch_file, target);
  if (!options.kernel.empty()) request.kernel = options.kernel;
  if (options.grid) request.grid = checked_size(*options.grid, "--grid");
  if (options.block) {
    request.block = checked_size(*options.block, "--block");
    request.block_location = {};
  }
  request.argument_overrides = assignments(options.arguments);
  request.waves = options.waves;
  request.iterations = options.iterations;
  return request;
}

isa::ReadOptions read_options_for(const Options& options, const std::optional<sim::Gpu>& gpu) {
  return {.target = gpu ? std::optional(gpu->target) : std::nullopt,
          .include_directories = options.include_directories,
          .symbols = options.symbols,
          .kernel = options.kernel};
}

// As clrxasm takes -D. A name alone is 1, as it is to a compiler.
void define_symbols(const Options& options, isa::ReadOptions& read) {
  if (!options.compiler_flags.empty() || !options.compiler.empty())
    throw InputError("--cflag and --compiler go with a .hip, .cl or .ll file");
  for (const std::string& define : options.defines)
    read.symbols.push_back(parse_symbol(define.find('=') == std::string::npos ? define + "=1" : define, "-D"));
}

void read_compiled(const Compiled& compiled, const std::string& path, const FrontEnd& front_end, Job& job) {
  job.content = compiled.assembly;
  job.compile_command = compiled.command;
  if (job.content.find(".amdhsa_kernel") == std::string::npos && !path.ends_with(".ll"))
    throw InputError({path}, "it compiles to no kernel; a template needs a launch or an explicit instantiation");
  // Another name, since its lines are not those of the source.
  job.program =
      isa::read_program(job.content, path + ".s", job.read_options, front_end.lists ? &job.listing.emplace() : nullptr);
  job.program.assumptions.insert(job.program.assumptions.begin(), compiled.assumptions.begin(),
                                 compiled.assumptions.end());
  std::set<std::string> sources;
  for (const isa::Origin& origin : job.program.origins) {
    if (origin.source) sources.insert(origin.source->location.file);
  }
  job.program.files.assign(sources.begin(), sources.end());
}

std::optional<sim::Gpu> named_gpu(const Options& options, const FrontEnd& front_end) {
  if (sim::names_a_file(options.gpu)) front_end.on_input(options.gpu);
  return options.gpu.empty() ? std::nullopt : std::optional(sim::load_gpu(options.gpu));
}

}  // namespace

void require_range(std::string_view flag, int64_t value, int64_t least, int64_t most) {
  if (value < least || value > most) throw InputError(out_of_range_message(flag, least, most, std::to_string(value)));
}

bool describes_launch(const Options& options) {
  return !options.launch_file.empty() || options.grid || options.block || !options.arguments.empty() ||
         options.waves != 0;
}

std::vector<std::string> assignments(const std::vector<std::pair<std::string, Setting>>& settings) {
  std::vector<std::string> texts;
  texts.reserve(settings.size());
  for (const auto& [name, value] : settings) texts.push_back(name + "=" + value.text());
  return texts;
}

Dimensions parse_size(const std::string& text, std::string_view flag) {
  const auto [x, y, z] = sim::parse_dimensions(text, flag);
  return {x, y, z};
}

std::pair<std::string, int64_t> parse_symbol(const std::string& definition, std::string_view flag) {
  const size_t equals = definition.find('=');
  const auto bytes = equals == std::string::npos || equals == 0
                         ? std::nullopt
                         : sim::parse_element(sim::ElementType::i64, definition.substr(equals + 1));
  if (!bytes)
    throw InputError(
        fmt::format("{} takes NAME=INTEGER{}, not '{}'", flag, flag == "-D" ? " for assembly" : "", definition));
  int64_t value = 0;
  std::memcpy(&value, bytes->data(), sizeof value);
  return {definition.substr(0, equals), value};
}

void set_figures(sim::Gpu& gpu, const std::vector<std::string>& settings) {
  for (const std::string& setting : settings) sim::set_figure(gpu, setting);
  sim::check_figures(gpu);
}

isa::ReadOptions read_options(const Options& options, const FrontEnd& front_end) {
  return read_options_for(options, named_gpu(options, front_end));
}

Job load_job(std::string content, const std::string& path, const Options& options, const FrontEnd& front_end,
             const Job* same_program) {
  require_range("--max-cycles", options.max_cycles, 1, kMostCycles);
  front_end.on_input(options.launch_file);
  const std::string launch_text = options.launch_file.empty() ? "" : isa::read_file(options.launch_file);
  Job job{.content = std::move(content), .request = launch_request(options, launch_text, {})};
  note_data_files(job.request, options, front_end);
  const std::optional<sim::Gpu> gpu = named_gpu(options, front_end);
  job.read_options = read_options_for(options, gpu);
  job.read_options.kernel = job.request.kernel;
  if (same_program != nullptr) {
    job.program = same_program->program;
  } else if (is_source_file(path)) {
    read_compiled(front_end.compiled->get(job.content, path, options, job.read_options.target, front_end.on_compiled),
                  path, front_end, job);
  } else {
    define_symbols(options, job.read_options);
    job.program =
        isa::read_program(job.content, path, job.read_options, front_end.lists ? &job.listing.emplace() : nullptr);
  }
  // Only now is it known what fp8 means.
  if (job.program.target.features().fnuz_floats) job.request = launch_request(options, launch_text, job.program.target);
  add_triton_metadata(path, job.program, job.request, front_end.on_input);
  if (front_end.complete_launch) front_end.complete_launch(job.program, job.request);
  for (const std::string& file : job.program.files) front_end.on_input(file);
  job.read_options.target = job.program.target;
  job.gpu = gpu ? *gpu : sim::gpu_for(job.program.target);
  job.gpu.target = job.program.target;
  logger().info("timing is that of {}, {}", job.gpu.name, gpu ? "as asked" : "the built-in GPU nearest to the target");
  set_figures(job.gpu, assignments(options.figures));
  job.run_options.max_cycles = options.max_cycles;
  job.run_options.warm = options.warm;
  return job;
}

}  // namespace gcnsim::tools
