#include "sim/yaml_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <numeric>
#include <set>
#include <vector>

namespace gcnsim::sim {
namespace {

Location locate_mark(const std::string& path, const YAML::Mark& mark) {
  return {path, static_cast<uint32_t>(std::max(mark.line, 0) + 1), static_cast<uint32_t>(std::max(mark.column, 0) + 1)};
}

// Text copied from a web page or a document brings no-break spaces and Markdown's fences along; backticks inside a
// value are its own. And YAML takes a lone CR for a line break, but yaml-cpp does not.
std::string as_plain_yaml(std::string text) {
  boost::replace_all(text, "\u00a0", " ");

  if (text.find('\n') == std::string::npos) boost::replace_all(text, "\r", "\n");
  constexpr std::string_view kFence = "```";
  for (size_t at = text.find(kFence); at != std::string::npos; at = text.find(kFence, at + kFence.size())) {
    const size_t before = at == 0 ? std::string::npos : text.find_last_not_of(" \t", at - 1);
    const size_t after = text.find_first_not_of(" \t\r", at + kFence.size());
    const bool starts_line =
        before == std::string::npos || text[before] == '\n' || text.substr(0, before + 1) == "\ufeff";
    const bool ends_line = before + 1 != at && (after == std::string::npos || text[after] == '\n');
    if (starts_line || ends_line) text[at] = '#';
  }
  return text;
}

size_t edit_distance(std::string_view typed, std::string_view known) {
  std::vector<size_t> row(known.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : typed) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (std::tolower(static_cast<unsigned char>(letter)) == known[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

YamlFile::YamlFile(const std::string& text, std::string path) : path_(std::move(path)) {
  try {
    root_ = YAML::Load(as_plain_yaml(text));
  } catch (const YAML::Exception& problem) {
    const bool tabs = text.find("\n\t") != std::string::npos;
    throw InputError(locate_mark(path_, problem.mark),
                     fmt::format("this is not valid YAML: {}; {}", problem.msg,
                                 tabs ? "indent with spaces, not tabs" : "check the brackets, quotes and indentation"));
  }
}

Location YamlFile::locate(const YAML::Node& node) const { return locate_mark(path_, node.Mark()); }

void YamlFile::expect_keys(const YAML::Node& map, std::span<const std::string_view> keys, std::string_view what) const {
  const std::string choices = fmt::format("its keys are {}", fmt::join(keys, ", "));
  if (!map.IsMap()) throw error(map, fmt::format("{} must be a map of `key: value`; {}", what, choices));
  std::set<std::string> seen;
  for (const auto& entry : map) {
    const std::string key = scalar(entry.first, "a key");
    if (std::ranges::find(keys, key) == keys.end()) {
      const std::string hint =
          key.find(':') != std::string::npos ? "put a space after the colon" : suggestion(key, keys);
      throw error(entry.first, fmt::format("{} has no key '{}'; {}", what, key, hint.empty() ? choices : hint));
    }
    if (!seen.insert(key).second) throw error(entry.first, fmt::format("'{}' is given twice; keep one", key));
  }
}

std::string YamlFile::scalar(const YAML::Node& node, std::string_view key) const {
  if (!node.IsScalar()) throw error(node, fmt::format("{} needs a single value", key));
  return node.Scalar();
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> choices) {
  const auto distance = [&](std::string_view choice) { return edit_distance(typed, choice); };
  const std::string_view nearest = std::ranges::min(choices, {}, distance);
  return distance(nearest) <= 2 ? fmt::format("did you mean '{}'?", nearest) : "";
}

}  // namespace gcnsim::sim
