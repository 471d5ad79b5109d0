#include "tools/api/job.hpp"

#include <fmt/format.h>

#include <cstring>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "sim/launch/launch_file.hpp"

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

sim::LaunchRequest launch_request(const Options& options, const FrontEnd& front_end) {
  require_range("--waves", options.waves, 0, kMostWaves);
  require_range("--iterations", options.iterations, 1, UINT32_MAX);
  sim::LaunchRequest request;
  if (!options.launch_file.empty()) {
    front_end.on_input(options.launch_file);
    request = sim::parse_launch_file(isa::read_file(options.launch_file), options.launch_file);
  }
  if (!options.kernel.empty()) request.kernel = options.kernel;
  if (options.grid) request.grid = checked_size(*options.grid, "--grid");
  if (options.block) {
    request.block = checked_size(*options.block, "--block");
    request.block_location = {};
  }
  request.argument_overrides = assignments(options.arguments);
  request.waves = options.waves;
  request.iterations = options.iterations;
  note_data_files(request, options, front_end);
  return request;
}

isa::ReadOptions read_options_for(const Options& options, const std::optional<sim::Gpu>& gpu) {
  return {.target = gpu ? std::optional(gpu->target) : std::nullopt,
          .include_directories = options.include_directories,
          .symbols = options.symbols,
          .kernel = options.kernel};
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

isa::ReadOptions read_options(const Options& options, const FrontEnd& front_end) {
  return read_options_for(options, named_gpu(options, front_end));
}

Job load_job(std::string content, const std::string& path, const Options& options, const FrontEnd& front_end,
             const Job* same_program) {
  require_range("--max-cycles", options.max_cycles, 1, kMostCycles);
  Job job{.content = std::move(content), .request = launch_request(options, front_end)};
  const std::optional<sim::Gpu> gpu = named_gpu(options, front_end);
  job.read_options = read_options_for(options, gpu);
  job.read_options.kernel = job.request.kernel;
  job.program = same_program != nullptr ? same_program->program
                                        : isa::read_program(job.content, path, job.read_options,
                                                            front_end.lists ? &job.listing.emplace() : nullptr);
  for (const std::string& file : job.program.files) front_end.on_input(file);
  job.read_options.target = job.program.target;
  job.gpu = gpu ? *gpu : sim::gpu_for(job.program.target);
  job.gpu.target = job.program.target;
  logger().info("timing is that of {}, {}", job.gpu.name, gpu ? "as asked" : "the built-in GPU nearest to the target");
  for (const std::string& setting : assignments(options.figures)) sim::set_figure(job.gpu, setting);
  sim::check_figures(job.gpu);
  job.run_options.max_cycles = options.max_cycles;
  job.run_options.warm = options.warm;
  return job;
}

}  // namespace gcnsim::tools
