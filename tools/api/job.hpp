#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "isa/reader/reader.hpp"
#include "sim/gpu.hpp"
#include "sim/launch/launch.hpp"
#include "sim/simulate.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

constexpr int64_t kMostCycles = 60'000'000'000;  // that --max-cycles takes

// The options that mean the same in every command, as typed.
struct JobOptions {
  std::string gpu;
  std::vector<std::string> settings;
  std::string kernel;
  std::vector<std::string> include_directories;
  std::vector<std::string> symbols;

  std::string launch_file;
  std::string grid;
  std::string block;
  std::vector<std::string> arguments;
  int64_t waves = 0;
  int64_t iterations = 1;
  int64_t max_cycles = sim::kDefaultMaxCycles;
  bool warm = false;

  bool json = false;

  bool describes_launch() const {
    return !launch_file.empty() || !grid.empty() || !block.empty() || !arguments.empty() || waves != 0;
  }
};

// --gpu, --set, --kernel, -I, --defsym and --json.
void add_input_flags(Flags& flags, JobOptions& options);
// --launch, --grid, --block, --arg, --waves, --iterations, --max-cycles and --warm.
void add_launch_flags(Flags& flags, JobOptions& options);
// The same without --waves and --iterations.
void add_workload_flags(Flags& flags, JobOptions& options);

// A file with the GPU and the launch that the options give it.
struct Job {
  std::string content;
  isa::ReadOptions read_options;  // with the target that was chosen
  isa::Program program;
  sim::Gpu gpu;
  sim::LaunchRequest request;
  sim::RunOptions run_options;
};

// How the options ask for a file to be read.
isa::ReadOptions read_options(const JobOptions& options);

// Throws an InputError, also if a file that it reads is an output of the command. `path` may be "-".
Job load_job(const std::string& path, const JobOptions& options, isa::Listing* listing = nullptr);
Job load_job(std::string content, const std::string& path, const JobOptions& options, isa::Listing* listing = nullptr);

}  // namespace gcnsim::tools
