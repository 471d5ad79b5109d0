#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "gcnsim/options.hpp"
#include "isa/reader/reader.hpp"
#include "scheduler/select/traced_run.hpp"
#include "sim/gpu.hpp"
#include "sim/launch/launch.hpp"
#include "sim/simulate.hpp"
#include "tools/api/compile.hpp"

namespace gcnsim::tools {

constexpr int64_t kMostCycles = 60'000'000'000;
constexpr uint32_t kMostWaves = 1 << 24;

// What the program round a Session needs of it.
struct FrontEnd {
  // Told of each file before it is used, so that no output replaces one.
  std::function<void(const std::string& path)> on_input = [](const std::string&) {};
  bool has_flags = false;  // its users type flags, so messages may name them
  bool lists = false;      // it will need Job::listing, which is cheapest when the file is first read
  std::function<void(const Compiled&)> on_compiled = [](const Compiled&) {};
  std::shared_ptr<CompileCache> compiled = std::make_shared<CompileCache>();
  // Adds what Options cannot say, such as the caller's own arrays.
  std::function<void(const isa::Program&, sim::LaunchRequest&)> complete_launch{};
};

// A file that has been read, with the GPU and the launch that the options give it.
struct Job {
  std::string content;
  isa::ReadOptions read_options;  // with the target that was chosen
  isa::Program program;
  sim::Gpu gpu;
  sim::LaunchRequest request;
  sim::RunOptions run_options;
  std::optional<isa::Listing> listing;
  std::shared_ptr<const scheduler::TracedRun> traced;               // of the requested kernel, to schedule for
  std::string compile_command;                                      // if `content` was compiled from the user's file
  std::map<std::string, std::vector<sim::LaunchRequest>> launches;  // as in scheduler::ScheduleOptions
};

// Throws an InputError.
void require_range(std::string_view flag, int64_t value, int64_t least, int64_t most);

bool describes_launch(const Options& options);

// "NAME=VALUE" for each.
std::vector<std::string> assignments(const std::vector<std::pair<std::string, Setting>>& settings);

// Applies each "NAME=VALUE", and checks the figures together. Throws an InputError.
void set_figures(sim::Gpu& gpu, const std::vector<std::string>& settings);

// The options as they are typed. These throw an InputError.
Dimensions parse_size(const std::string& text, std::string_view flag);
std::pair<std::string, int64_t> parse_symbol(const std::string& definition, std::string_view flag = "--defsym");

// How the options ask for a file to be read.
isa::ReadOptions read_options(const Options& options, const FrontEnd& front_end);

// A source file is compiled first. Throws an InputError. `same_program`, if given, is the same file as read with the
// same GPU, symbols and kernel.
Job load_job(std::string content, const std::string& path, const Options& options, const FrontEnd& front_end,
             const Job* same_program = nullptr);

}  // namespace gcnsim::tools
