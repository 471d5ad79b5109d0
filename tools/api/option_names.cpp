#include "tools/api/option_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>
#include <utility>

namespace gcnsim::tools {
namespace {

// tools/scripts/check_structure.py holds this against every flag that the library's messages name.
constexpr auto kOptionNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"--all-passes", "ScheduleOptions::all_passes"},
    {"--arg", "Options::arguments"},
    {"--block", "Options::block"},
    {"--cflag", "Options::compiler_flags"},
    {"--compiler", "Options::compiler"},
    {"--defsym", "Options::symbols"},
    {"--effort", "ScheduleOptions::effort"},
    {"--functional", "RunOptions::timed = false"},
    {"--gpu", "Options::gpu"},
    {"--grid", "Options::grid"},
    {"--iterations", "Options::iterations"},
    {"--kernel", "Options::kernel"},
    {"--launch", "Options::launch_file"},
    {"--max-cycles", "Options::max_cycles"},
    {"--no-alias", "ScheduleOptions::no_alias"},
    {"--range", "ScheduleOptions::range"},
    {"--sample", "RunOptions::sample"},
    {"--set", "Options::figures"},
    {"--tolerance", "CompareOptions::tolerance"},
    {"--trust-rules", "ScheduleOptions::trust_rules"},
    {"--warm", "Options::warm"},
    {"--waves", "Options::waves"},
    {"-D", "Options::defines"},
    {"-I", "Options::include_directories"},
});

}  // namespace

std::string with_option_names(const std::string& message) {
  const auto in_word = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '-'; };
  std::string text;
  for (auto at = message.begin(); at != message.end();) {
    const auto end = std::find_if_not(at + 1, message.end(), in_word);
    const bool starts_word = at == message.begin() || at[-1] == ' ';
    const auto* option =
        std::ranges::find(kOptionNames, std::string_view(at, end), [](const auto& entry) { return entry.first; });
    if (starts_word && option != kOptionNames.end()) {
      text += option->second;
      at = end;
    } else {
      text += *at++;
    }
  }
  return text;
}

}  // namespace gcnsim::tools
