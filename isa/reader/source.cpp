#include "isa/reader/source.hpp"

#include <fmt/format.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/ConvertUTF.h>

#include <algorithm>
#include <array>
#include <utility>

#include "isa/reader/limits.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// What web pages, PDF files and word processors put in place of ASCII.
constexpr auto kLookalikes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u00a0", " "},
    {"\u2002", " "},
    {"\u2003", " "},
    {"\u2009", " "},
    {"\u202f", " "},
    {"\u3000", " "},
    {"\u200b", ""},
    {"\ufeff", ""},
    {"\u2212", "-"},
    {"\u2013", "-"},
    {"\u201c", "\""},
    {"\u201d", "\""},
    {"\f", " "},
    {"\x1a", ""},
    {"\xa0", " "},
});

bool is_preprocessor_line(std::string_view text) {
  const std::string_view word = first_word(text);
  const std::string_view rest = after_first_word(text);
  if (word == "#include") return rest.starts_with('<') || rest.starts_with('"');
  if (word == "#ifdef" || word == "#ifndef") return is_symbol(rest);
  return word == "#endif" || (word == "#define" && !rest.empty());
}

// Disassemblers and debuggers colour their output with ESC [ ... m.
std::string without_colours(std::string_view line) {
  std::string plain;
  for (size_t start = line.find("\x1b["); start != std::string_view::npos; start = line.find("\x1b[")) {
    plain += line.substr(0, start);
    line.remove_prefix(std::min(line.find_first_not_of("0123456789;", start + 2), line.size() - 1) + 1);
  }
  return plain.append(line);
}

class Normaliser {
 public:
  explicit Normaliser(Source& source) : source_(source) {}

  void run() {
    bool inline_assembly = false;
    for (size_t index = 0; index < source_.lines.size(); ++index) {
      SourceLine& line = source_.lines[index];
      if (trim(line.text) == ";;#ASMSTART") inline_assembly = true;
      if (trim(line.text) == ";;#ASMEND") inline_assembly = false;
      line.inline_assembly = inline_assembly;
      scan(index, comment_start_ ? finish_comment(index) : 0);
    }
    if (comment_start_) {
      throw InputError(source_.location(source_.lines[*comment_start_]), "this comment never ends; close it with */");
    }
  }

 private:
  // Returns where the rest of the line begins.
  size_t finish_comment(size_t index) {
    std::string& text = source_.lines[index].text;
    const size_t end = text.find("*/");
    if (end == std::string::npos) return text.size();
    const size_t first = *std::exchange(comment_start_, std::nullopt);
    if (!source_.lines[first].has_code && without_comment(std::string_view(text).substr(end + 2)).empty()) {
      return end + 2;
    }
    source_.lines[first].text += " */";
    for (size_t i = first + 1; i < index; ++i) source_.lines[i].text.insert(0, "; ");
    text.insert(0, "/*");
    return end + 4;
  }

  void scan(size_t index, size_t i) {
    SourceLine& line = source_.lines[index];
    std::string& text = line.text;
    while (i < text.size() && text[i] != ';') {
      const std::string_view rest = std::string_view(text).substr(i);
      if (rest.starts_with("//")) return;
      if (rest[0] == '#') return hash_comment(line, i);
      if (rest.starts_with("/*")) {
        const size_t end = rest.find("*/", 2);
        if (end == std::string::npos) comment_start_ = index;
        i += std::min(end, rest.size()) + 2;
      } else if (rest[0] == ' ' || rest[0] == '\t') {
        ++i;
      } else if (!replace_lookalike(text, i)) {
        line.has_code = true;
        const bool is_character = rest.size() > 2 && rest[0] == '\'' && rest[2] == '\'';
        i += rest[0] == '"' ? string_length(rest) : is_character ? 3 : 1;
      }
    }
  }

  // LLVM takes `#` as a comment only at the start of a line.
  void hash_comment(SourceLine& line, size_t at) const {
    const Location location{source_.path, line.number, static_cast<uint32_t>(at + 1)};
    if (is_preprocessor_line(line.text)) {
      throw InputError(location, "this line needs the C preprocessor; run `cpp -P` on the file and pass its output");
    }
    if (trim(line.text).starts_with('#')) return;
    if (trim(std::string_view(line.text).substr(0, at)).ends_with(',')) {
      throw InputError(location, "'#' starts a comment, so an operand is missing; write constants without it");
    }
    line.text[at] = ';';
  }

  bool replace_lookalike(std::string& text, size_t at) {
    if (text[at] >= ' ' && text[at] <= '~') return false;
    for (const auto& [from, to] : kLookalikes) {
      if (text.compare(at, from.size(), from) != 0) continue;
      text.replace(at, from.size(), to);
      return true;
    }
    return false;
  }

  Source& source_;
  std::optional<size_t> comment_start_;  // the line on which an open block comment began
};

}  // namespace

std::string Source::joined() const {
  std::string text;
  for (const SourceLine& line : lines) text.append(line.text) += '\n';
  return text;
}

Source split_source(std::string_view content, const std::string& path) {
  if (content.size() > kMaxTextBytes) {
    throw InputError({path}, fmt::format("the file is larger than the limit of {} MiB for text; cut out the kernel "
                                         "that you need, or pass a code object",
                                         kMaxTextBytes / kMiB));
  }
  std::string converted;
  const llvm::ArrayRef<char> bytes(content.data(), content.size());
  if (llvm::hasUTF16ByteOrderMark(bytes) && llvm::convertUTF16ToUTF8String(bytes, converted)) content = converted;
  if (content.starts_with("\ufeff")) content.remove_prefix(3);
  content = content.substr(0, content.find_last_not_of('\0') + 1);  // drivers dump a C string with its end
  if (content.find('\0') != std::string_view::npos) {
    throw InputError({path},
                     "this is neither text nor a code object, offload bundle or HIP program; if it is assembly, save "
                     "it as UTF-8");
  }
  if (static_cast<uint64_t>(std::max(std::ranges::count(content, '\n'), std::ranges::count(content, '\r'))) >
      kMaxTextLines) {
    throw InputError({path}, fmt::format("the file has more than the limit of {} lines; cut out the kernel that you "
                                         "need, or pass a code object",
                                         kMaxTextLines));
  }
  Source source{.path = path};
  const std::vector<std::string_view> lines = split_lines(content);
  if (!lines.empty() && content.substr(lines[0].size()).starts_with("\r\n")) source.line_ending = "\r\n";
  source.lines.reserve(lines.size());
  for (const std::string_view line : lines) {
    source.lines.push_back({without_colours(line), static_cast<uint32_t>(source.lines.size() + 1)});
  }
  return source;
}

void normalise(Source& source) { Normaliser(source).run(); }

}  // namespace gcnsim::isa::reader
