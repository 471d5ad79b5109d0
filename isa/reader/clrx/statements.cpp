#include "isa/reader/clrx/statements.hpp"

#include <algorithm>
#include <cctype>

#include "isa/number_text.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader::clrx {
namespace {

size_t literal_length(std::string_view text) {
  return text[0] == '"' ? std::min(closing_quote(text, 1), text.size() - 1) + 1
                        : std::max<size_t>(character_length(text), 1);
}

bool is_operator(char letter) { return contains("+-*/%<>=&|^!?:", {&letter, 1}); }

}  // namespace

std::vector<Line> split_statements(const Source& source) {
  std::vector<Line> statements;
  Line open;
  const auto finish = [&] {
    open.text = trim(open.text);
    if (!open.text.empty()) statements.push_back(std::move(open));
    open = {};
  };
  bool in_comment = false;
  for (const SourceLine& line : source.lines) {
    std::string_view rest = trim(line.text);
    const bool continues = rest.ends_with('\\');
    rest.remove_suffix(continues ? 1 : 0);
    while (!rest.empty() && (in_comment || rest[0] != '#')) {
      if (in_comment) {
        in_comment = !take_prefix(rest, "*/");
        rest.remove_prefix(in_comment ? 1 : 0);
      } else if (take_prefix(rest, "/*")) {
        in_comment = true;
        open.text += ' ';
      } else if (take_prefix(rest, ";")) {
        finish();
      } else {
        if (open.location.line == 0 && std::isspace(static_cast<unsigned char>(rest[0])) == 0)
          open.location = {source.path, line.number, static_cast<uint32_t>(rest.data() - line.text.data() + 1)};
        const size_t length = literal_length(rest);
        open.text += rest.substr(0, length);
        rest.remove_prefix(length);
      }
    }
    if (continues) open.text += ' ';
    if (!continues && !in_comment) finish();
  }
  finish();
  return statements;
}

std::vector<std::string> split_arguments(std::string_view text, bool at_blanks) {
  text = trim(text);
  std::vector<std::string> arguments(text.empty() ? 0 : 1);
  for (int depth = 0; !text.empty();) {
    std::string& last = arguments.back();
    const std::string_view next = trim(text);
    const bool is_gap = next.size() != text.size();
    const size_t length = is_gap ? text.size() - next.size() : literal_length(text);
    depth += text[0] == '(' || text[0] == '[' ? 1 : text[0] == ')' || text[0] == ']' ? -1 : 0;
    if (depth == 0 && (text[0] == ',' || (at_blanks && is_gap && !last.empty() && next[0] != ',' &&
                                          !is_operator(last.back()) && !is_operator(next[0])))) {
      arguments.emplace_back();
    } else if (!is_gap || (!last.empty() && next[0] != ',')) {
      last += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return arguments;
}

std::string_view take_name(std::string_view& text) {
  const std::string_view rest = trim(text);
  if (rest.empty() || std::isdigit(static_cast<unsigned char>(rest[0])) != 0) return {};
  const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_symbol_character));
  if (!name.empty()) text = rest.substr(name.size());
  return name;
}

bool take(std::string_view& text, std::string_view token) {
  std::string_view rest = trim(text);
  if (!take_prefix(rest, token)) return false;
  text = rest;
  return true;
}

std::string_view unquoted(std::string_view text) {
  return text.size() >= 2 && text.front() == '"' && text.back() == '"' ? text.substr(1, text.size() - 2) : text;
}

}  // namespace gcnsim::isa::reader::clrx
