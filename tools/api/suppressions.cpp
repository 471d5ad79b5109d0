#include "tools/api/suppressions.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>

#include "isa/reader/source.hpp"

namespace gcnsim::tools {
namespace {

struct CommentedLine {
  bool has_code = false;
  std::string comment;  // all of its comments, each ended by a semicolon
};

// `in_block` says whether a /* comment is open, before the line and after it.
CommentedLine split_comments(std::string_view text, bool& in_block) {
  CommentedLine line;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (in_string) {
      in_string = rest[0] != '"';
      i += rest[0] == '\\' ? 1 : 0;
    } else if (rest.starts_with(in_block ? "*/" : "/*")) {
      in_block = !in_block;
      line.comment += ';';
      ++i;
    } else if (in_block) {
      line.comment += rest[0];
    } else if (rest[0] == ';' || rest[0] == '#' || rest.starts_with("//")) {
      line.comment += rest;
      break;
    } else if (std::isgraph(static_cast<unsigned char>(rest[0])) != 0) {
      line.has_code = true;
      in_string = rest[0] == '"';
    }
  }
  return line;
}

struct SuppressionMark {
  std::string verb;
  RuleSet rules;
};

std::optional<SuppressionMark> find_mark(std::string comment, const Location& location) {
  constexpr std::string_view kPrefix = "gcnsim:";
  std::ranges::transform(comment, comment.begin(), [](unsigned char letter) { return std::tolower(letter); });
  // Text pasted from a page has no-break spaces.
  for (size_t at = 0; (at = comment.find("\u00a0", at)) != std::string::npos;) comment.replace(at, 2, " ");
  for (size_t at = comment.find(kPrefix); at != std::string::npos; at = comment.find(kPrefix, at + 1)) {
    std::string words = comment.substr(at + kPrefix.size());
    words = words.substr(0, std::min({words.find("--"), words.find("//"), words.find_first_of(";#")}));
    words.erase(0, words.find_first_not_of(" \t"));
    const std::string verb = words.substr(0, words.find_first_of(" \t"));
    if (verb != "ignore" && verb != "disable" && verb != "enable") continue;
    const RuleSet rules = parse_rules(std::string_view(words).substr(verb.size()), location);
    return SuppressionMark{verb, rules.empty() ? all_rules() : rules};
  }
  return {};
}

}  // namespace

void Suppressions::read(const std::string& path, std::string_view content) {
  File& file = files_[path];
  RuleSet disabled;
  RuleSet for_next_line;
  bool in_block = false;
  for (const isa::reader::SourceLine& source : isa::reader::split_source(content, path).lines) {
    CommentedLine line = split_comments(source.text, in_block);
    if (std::optional<SuppressionMark> mark = find_mark(std::move(line.comment), {path, source.number, 1})) {
      if (mark->verb == "ignore") {
        for_next_line.merge(mark->rules);
      } else if (mark->verb == "disable") {
        disabled.merge(mark->rules);
        file.from_line[source.number] = disabled;
      } else {
        std::erase_if(disabled, [&](const std::string& rule) { return mark->rules.contains(rule); });
        file.from_line[source.number] = disabled;
      }
    }
    if (line.has_code && !for_next_line.empty()) file.on_line[source.number] = std::exchange(for_next_line, {});
  }
}

bool Suppressions::suppress_at(const Location& location, const std::string& rule) const {
  const auto file = files_.find(location.file);
  if (file == files_.end()) return false;
  const auto& [on_line, from_line] = file->second;
  if (const auto own = on_line.find(location.line); own != on_line.end() && own->second.contains(rule)) return true;
  const auto after = from_line.upper_bound(location.line);
  return after != from_line.begin() && std::prev(after)->second.contains(rule);
}

bool Suppressions::suppress(const Diagnostic& finding) const {
  return suppress_at(finding.location, finding.rule) ||
         std::ranges::any_of(finding.expansions,
                             [&](const Location& place) { return suppress_at(place, finding.rule); });
}

}  // namespace gcnsim::tools
