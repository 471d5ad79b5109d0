#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"
#include "tools/report/named_files.hpp"

namespace gcnsim::tools {

// The flags that mean the same in every command, as typed.
struct SessionFlags {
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
  int64_t max_cycles = Options().max_cycles;
  bool warm = false;
  bool json = false;

  // Throws an InputError.
  Options options() const;
};

// --gpu and --set.
void add_gpu_flags(Flags& flags, SessionFlags& options);
// Those, and --kernel, -I, --defsym and --json.
void add_input_flags(Flags& flags, SessionFlags& options);
// --launch, --grid, --block, --arg, --waves, --iterations, --max-cycles and --warm.
void add_launch_flags(Flags& flags, SessionFlags& options);
// The same without --waves and --iterations.
void add_workload_flags(Flags& flags, SessionFlags& options);

}  // namespace gcnsim::tools
