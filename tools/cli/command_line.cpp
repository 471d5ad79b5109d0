#include "tools/cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <map>
#include <span>

#include "gcnsim/error.hpp"
#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "tools/cli/command.hpp"
#include "tools/report/json.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

struct CommandEntry {
  const char* name;
  Action (*define)(Flags&);
};

constexpr CommandEntry kCommands[] = {
    {"run", run_command},         {"schedule", schedule_command},     {"check", check_command},
    {"compare", compare_command}, {"explore", explore_command},       {"exec", exec_command},
    {"probe", probe_command},     {"validate", validate_command},     {"sweep", sweep_command},
    {"gpus", gpus_command},       {"trace", trace_command},           {"launch", launch_command},
    {"cc", cc_command},           {"completion", completion_command}, {"manual", manual_command},
    {"grade", grade_command},
};

int report(const std::string& diagnostic, ExitStatus status) {
  std::fprintf(stderr, "%s\n", diagnostic.c_str());
  return status;
}

CommandHelp help_of(const CLI::App& app) {
  CommandHelp command{app.get_parent() == nullptr ? "" : app.get_name(), app.get_description(), app.get_footer(), {}};
  for (const CLI::Option* option : app.get_options()) {
    OptionHelp& described = command.options.emplace_back();
    for (const std::string& name : option->get_snames()) described.names.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) described.names.push_back("--" + name);
    if (described.names.empty()) described.names.push_back(option->get_name(true));
    if (option->get_items_expected_max() != 0) described.placeholder = option->get_type_name();
    described.help = option->get_description();
  }
  return command;
}

// It is asked even of a command line that does not parse.
bool asks_for_json(std::span<const char* const> arguments) {
  const auto own_end = std::ranges::find(arguments, std::string_view("--"));
  return std::find(arguments.begin(), own_end, std::string_view("--json")) != own_end;
}

int parse_and_run(int argc, const char* const* argv) {
  CLI::App app("A cycle-level simulator and instruction scheduler for AMD's GCN and CDNA compute units.", "gcnsim");
  app.set_version_flag("--version", "gcnsim " GCNSIM_VERSION);
  app.footer("`gcnsim COMMAND --help` gives a command's options and examples.");
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(32);
  int verbosity = 0;
  const auto add_verbose_flag = [&](CLI::App& command) {
    command.add_flag_function(
        "-v,--verbose", [&](int64_t count) { verbosity += static_cast<int>(count); },
        "Log what is decided and why to standard error; twice for details");
  };
  add_verbose_flag(app);
  std::map<const CLI::App*, Action> actions;
  for (const CommandEntry& entry : kCommands) {
    CLI::App* command = app.add_subcommand(entry.name);
    Flags flags(*command);
    actions[command] = entry.define(flags);
    add_verbose_flag(*command);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
    throw InputError(std::string(error.what()) + "; see `gcnsim " + command + "--help`");
  }
  if (app.get_subcommands().empty()) return report(app.help(), kExitBadInput);
  set_verbosity(verbosity);
  return actions.at(app.get_subcommands().front())();
}

}  // namespace

void Flags::describe(const std::string& summary, const std::string& examples) {
  app_->description(summary);
  app_->footer("Examples:\n" + examples);
}

void Flags::flag(const std::string& name, bool& value, const std::string& help) { app_->add_flag(name, value, help); }

void Flags::text(const std::string& name, const std::string& placeholder, std::string& value, const std::string& help,
                 bool required) {
  app_->add_option(name, value, help)->type_name(placeholder)->required(required);
}

void Flags::texts(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                  const std::string& help) {
  // CLI11's own vector options would split a value such as "[1,2]".
  const auto keep = [&values](const CLI::results_t& results) {
    values = results;
    return true;
  };
  CLI::Option* option = app_->add_option(name, keep, help)->type_name(placeholder)->take_all();
  if (!name.starts_with('-')) option->expected(0, -1)->allow_extra_args();
}

void Flags::number(const std::string& name, int64_t& value, int64_t least, int64_t most, const std::string& help) {
  const auto parse = [=, &value](const std::string& typed) {
    const std::optional<int64_t> number = parse_number<int64_t>(typed);
    if (!number || *number < least || *number > most) {
      throw InputError(out_of_range_message(name, least, most, typed));
    }
    value = *number;
  };
  app_->add_option_function<std::string>(name, parse, help)->type_name("N");
}

std::vector<CommandHelp> Flags::all_commands() const {
  const CLI::App& program = *app_->get_parent();
  std::vector<CommandHelp> commands{help_of(program)};
  for (const CLI::App* command : program.get_subcommands({})) commands.push_back(help_of(*command));
  return commands;
}

int run_command_line(int argc, const char* const* argv) {
  const auto fail = [&](const Error& error, ExitStatus status) {
    if (asks_for_json({argv, argv + argc}) && !has_printed()) std::fputs(error_json(error, status).c_str(), stdout);
    return report(error.what(), status);
  };
  try {
    const int status = parse_and_run(argc, argv);
    if (std::fflush(stdout) != 0) throw InputError("cannot write to standard output");
    return status;
  } catch (const KernelFault& fault) {
    return fail(fault, kExitKernelFault);
  } catch (const Error& error) {
    return fail(error, kExitBadInput);
  } catch (const std::bad_alloc&) {
    return fail(Error({}, "this machine ran out of memory; try a smaller launch"), kExitKernelFault);
  } catch (const std::exception& error) {
    return fail(Error({}, error.what()), kExitBadInput);
  }
}

}  // namespace gcnsim::tools
