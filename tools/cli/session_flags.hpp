#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"
#include "tools/report/named_files.hpp"

namespace gcnsim::tools {

constexpr const char* kFileHelp = "Assembly, a code object, or .hip, .cl or .ll source; - for standard input";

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
  std::vector<std::string> defines;
  std::vector<std::string> compiler_flags;
  std::string compiler;

  // Throws an InputError.
  Options options() const;
};

// What `schedule`, `cc` and `exec --schedule` may do to a kernel.
struct PassFlags {
  ScheduleOptions passes;
  int64_t effort = ScheduleOptions().effort;

  ScheduleOptions options() const;
};

void add_pass_flags(Flags& flags, PassFlags& options);

// --gpu and --set.
void add_gpu_flags(Flags& flags, SessionFlags& options);
// Those, and --kernel, -I, --defsym, -D, --cflag, --compiler and --json.
void add_input_flags(Flags& flags, SessionFlags& options);
// --grid and --block.
void add_shape_flags(Flags& flags, SessionFlags& options);
// --launch, --grid, --block, --arg, --waves, --iterations, --max-cycles and --warm.
void add_launch_flags(Flags& flags, SessionFlags& options);
// The same without --waves and --iterations.
void add_workload_flags(Flags& flags, SessionFlags& options);

}  // namespace gcnsim::tools
