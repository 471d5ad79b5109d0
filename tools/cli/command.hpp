#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tools/report/exit_status.hpp"

namespace CLI {
class App;
}

namespace gcnsim::tools {

// An option or a positional argument, as --help shows it.
struct OptionHelp {
  std::vector<std::string> names;  // with their dashes; a positional argument has one, with none
  std::string placeholder;         // of its value; empty for a flag
  std::string help;

  bool is_positional() const { return !names.front().starts_with('-'); }
};

struct CommandHelp {
  std::string name;  // empty for gcnsim itself
  std::string summary;
  std::string footer;
  std::vector<OptionHelp> options;
};

// Declares a command's options. It keeps CLI11, the slowest header to compile, in one translation unit.
// A name with no dash is a positional argument.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(&app) {}

  void describe(const std::string& summary, const std::string& examples);
  void flag(const std::string& name, bool& value, const std::string& help);
  void text(const std::string& name, const std::string& placeholder, std::string& value, const std::string& help,
            bool required = false);
  // May be given many times; a positional one takes all the remaining arguments.
  void texts(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
             const std::string& help);
  void number(const std::string& name, int64_t& value, int64_t least, int64_t most, const std::string& help);

  // gcnsim and then each command. Call it once all are declared.
  std::vector<CommandHelp> all_commands() const;

 private:
  CLI::App* app_;
};

// Runs a command whose options have been parsed, and returns its exit status. It may throw a gcnsim::Error.
using Action = std::function<int()>;

// Each is in tools/cli/commands/, in a file of its name.
Action run_command(Flags& flags);
Action schedule_command(Flags& flags);
Action check_command(Flags& flags);
Action compare_command(Flags& flags);
Action explore_command(Flags& flags);
Action grade_command(Flags& flags);
Action exec_command(Flags& flags);
Action trace_command(Flags& flags);
Action probe_command(Flags& flags);
Action validate_command(Flags& flags);
Action sweep_command(Flags& flags);
Action gpus_command(Flags& flags);
Action launch_command(Flags& flags);
Action cc_command(Flags& flags);
Action completion_command(Flags& flags);
Action manual_command(Flags& flags);

}  // namespace gcnsim::tools
