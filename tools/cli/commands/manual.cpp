#include <fmt/format.h>
#include <fmt/ranges.h>
#include <span>

#include "tools/cli/command.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

std::string roff_text(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    escaped += letter == '\\'   ? "\\e"
               : letter == '-'  ? "\\-"
               : letter == '\'' ? "\\(aq"
               : letter == '`'  ? "\\(ga"
               : letter == '\n' ? "\n\\&"
                                : std::string(1, letter);
  }
  return escaped;
}

std::string option_entry(const OptionHelp& option) {
  const std::string value =
      option.placeholder.empty() || option.is_positional() ? "" : " \\fI" + roff_text(option.placeholder) + "\\fR";
  return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff_text(fmt::format("{}", fmt::join(option.names, ", "))), value,
                     roff_text(option.help));
}

std::string manual_page(const std::vector<CommandHelp>& commands) {
  std::string page = fmt::format(
      ".TH GCNSIM 1 \"\" \"gcnsim {}\"\n.nh\n.ad l\n.SH NAME\ngcnsim \\- simulate and schedule GCN and CDNA kernels\n"
      ".SH SYNOPSIS\n.B gcnsim\n.I COMMAND\n[options]\n.SH DESCRIPTION\n{}\n.SH OPTIONS\n",
      GCNSIM_VERSION, roff_text(commands.front().summary));
  for (const OptionHelp& option : commands.front().options) page += option_entry(option);
  page += ".SH COMMANDS\n";
  for (const CommandHelp& command : std::span(commands).subspan(1)) {
    page += fmt::format(".SS gcnsim {}\n{}.\n", command.name, roff_text(command.summary));
    for (const OptionHelp& option : command.options) {
      const auto is_same = [&](const OptionHelp& common) { return common.names == option.names; };
      if (std::ranges::none_of(commands.front().options, is_same)) page += option_entry(option);
    }
    page += fmt::format(".PP\n.nf\n{}\n.fi\n", roff_text(command.footer));
  }
  return page +
         ".SH EXIT STATUS\n.TP\n0\nSuccess.\n.TP\n1\nA check found an error, or compared results differ.\n.TP\n2\nBad "
         "input or usage.\n"
         ".TP\n3\nThe kernel faulted, deadlocked or reached a limit.\n.SH SEE ALSO\nThe guides in share/gcnsim/docs, "
         "under the installation's prefix.\n";
}

}  // namespace

Action manual_command(Flags& flags) {
  flags.describe("Print the manual page", "  gcnsim manual | man -l -");
  return [flags] {
    print(manual_page(flags.all_commands()));
    return kExitOk;
  };
}

}  // namespace gcnsim::tools
