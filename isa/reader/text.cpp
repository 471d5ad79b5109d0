#include "isa/reader/text.hpp"

#include <algorithm>
#include <cctype>
#include "isa/number_text.hpp"

namespace gcnsim::isa::reader {
namespace {

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\0'; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool is_among(std::string_view word, std::string_view words) {
  for (size_t at = word.empty() ? std::string_view::npos : words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
  return lower;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const size_t end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
  }
  return lines;
}

bool is_symbol_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' || c == '.' || c == '$';
}

bool is_symbol(std::string_view text) {
  return !text.empty() && text != "." && !is_digit(text[0]) && std::ranges::all_of(text, is_symbol_character);
}

std::string quoted_symbol(std::string_view name) {
  if (is_symbol(name)) return std::string(name);
  std::string quoted = "\"";
  for (const char c : name) quoted += c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ' ? '_' : c;
  return quoted + '"';
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const size_t length = std::ranges::find_if_not(text, is_symbol_character) - text.begin();
    if (length != 0 && !is_digit(text[0])) words.push_back(text.substr(0, length));
    text.remove_prefix(text[0] == '"' ? string_length(text) : std::max<size_t>(length, 1));
  }
  return words;
}

bool names_a_place(std::string_view text) {
  for (size_t i = 0; i < text.size();) {
    const size_t length = std::ranges::find_if_not(text.substr(i), is_symbol_character) - text.substr(i).begin();
    const std::string_view word = text.substr(i, length);
    if (word == ".") return true;
    if ((word.ends_with('f') || word.ends_with('b')) && parse_number<uint64_t>(word.substr(0, length - 1))) return true;
    i += std::max<size_t>(length, 1);
  }
  return false;
}

std::string_view first_word(std::string_view text) {
  text = trim(text);
  return text.substr(0, std::ranges::find_if(text, is_blank) - text.begin());
}

std::string_view after_first_word(std::string_view text) { return trim(trim(text).substr(first_word(text).size())); }

std::vector<std::string_view> operands_of(std::string_view instruction) {
  const std::string_view text = after_first_word(instruction);
  std::vector<std::string_view> operands;
  size_t start = 0;
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '[' || text[i] == '(') ++depth;
    if (text[i] == ']' || text[i] == ')') --depth;
    if (text[i] != ',' || depth != 0) continue;
    operands.push_back(trim(text.substr(start, i - start)));
    start = i + 1;
  }
  if (!text.empty()) operands.push_back(trim(text.substr(start)));
  return operands;
}

std::string with_last_operand(std::string_view instruction, std::string_view operand) {
  const std::vector<std::string_view> operands = operands_of(instruction);
  const size_t kept = operands.empty() ? instruction.size() : operands.back().data() - instruction.data();
  return std::string(instruction.substr(0, kept)).append(operand);
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text)
    literal += c == '\n' ? "\\n" : c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return literal + '"';
}

size_t string_length(std::string_view text) {
  const size_t end = closing_quote(text, 1);
  return end != std::string_view::npos ? end + 1 : std::min(text.find('\n'), text.size());
}

size_t closing_quote(std::string_view text, size_t from) {
  while (from < text.size() && text[from] != '"') from += text[from] == '\\' ? 2 : 1;
  return from < text.size() ? from : std::string_view::npos;
}

size_t character_length(std::string_view text) {
  const size_t length = text.starts_with("'\\") ? 4 : 3;
  return text.size() >= length && text[0] == '\'' && text[length - 1] == '\'' ? length : 0;
}

size_t find_stray_quote(std::string_view statement) {
  for (size_t i = 0; i < statement.size(); ++i) {
    const std::string_view rest = statement.substr(i);
    const size_t last = rest.starts_with("/*") ? std::min(rest.find("*/", 2), rest.size()) + 1
                        : rest[0] == '"'       ? closing_quote(rest, 1)
                        : rest[0] == '\''      ? character_length(rest) - 1
                                               : 0;
    if (last == std::string_view::npos) return i;
    i += last;
  }
  return std::string_view::npos;
}

size_t statement_length(std::string_view text) {
  size_t length = 0;
  for (size_t i = 0; i < text.size() && text[i] != '\n' && text[i] != ';';) {
    const std::string_view rest = text.substr(i);
    if (rest.starts_with("//")) break;
    if (rest.starts_with("/*")) {
      i += std::min(rest.find("*/", 2), rest.size()) + 2;
    } else if (is_blank(rest[0])) {
      ++i;
    } else {
      i += rest[0] == '"' ? string_length(rest) : std::max<size_t>(character_length(rest), 1);
      length = i;
    }
  }
  return length;
}

std::string_view without_comment(std::string_view line) { return line.substr(0, statement_length(line)); }

std::string_view find_word(std::string_view text, std::string_view word) {
  while (!text.empty()) {
    size_t length = std::ranges::find_if_not(text, is_symbol_character) - text.begin();
    if (text.substr(0, length) == word) return text.substr(0, length);
    if (text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (text[0] == ';' || text[0] == '#' || text.starts_with("//")) {
      length = text.find('\n');
    } else if (length == 0) {
      length = text[0] == '"' ? string_length(text) : std::max<size_t>(character_length(text), 1);
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  return {};
}

std::optional<int64_t> parse_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const auto value = text.starts_with("0x") ? parse_number<uint64_t>(text.substr(2), 16) : parse_number<uint64_t>(text);
  if (!value) return std::nullopt;
  return static_cast<int64_t>(negative ? 0 - *value : *value);
}

}  // namespace gcnsim::isa::reader
