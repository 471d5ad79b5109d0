#include "isa/reader/typography.hpp"

#include <algorithm>
#include <array>
#include <utility>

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
    // The no-break space as Windows editors save it. Text is never decoded: other such bytes pass in comments and
    // strings.
    {"\xa0", " "},
});

bool is_preprocessor_line(std::string_view text) {
  if (!trim(text).starts_with('#')) return false;
  const std::string_view word = first_word(text);
  const std::string_view rest = after_first_word(text);
  if (word == "#include") return rest.starts_with('<') || rest.starts_with('"');
  if (word == "#ifdef" || word == "#ifndef") return is_symbol(rest);
  return word == "#endif" || (word == "#define" && !rest.empty());
}

// `.section .rodata,#alloc` and `.type f,#function`.
bool is_solaris_flag(std::string_view text) {
  const std::vector<std::string_view> words = words_in(text.substr(0, 16));
  return !words.empty() && words[0].data() == text.data() + 1 &&
         is_among(words[0], "alloc execinstr write tls exclude function object tls_object common notype");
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

class TypographyRepairer {
 public:
  explicit TypographyRepairer(Source& source) : source_(source) {}

  void run() {
    for (size_t index = 0; index < source_.lines.size(); ++index) {
      const std::string_view word = first_word(source_.lines[index].text);
      const bool is_yaml_bound = word.ends_with("_metadata") && word != ".amd_amdgpu_pal_metadata";
      if (is_yaml_bound && word.starts_with('.')) in_yaml_ = word.starts_with(".amd");
      scan(index, comment_start_ ? finish_comment(index) : 0);
    }
    if (comment_start_) {
      throw InputError(source_.location(source_.lines[*comment_start_]), "this comment never ends; close it with */");
    }
  }

 private:
  // Returns where the rest of the line begins. LLVM would join a statement there to the one before the comment.
  size_t finish_comment(size_t index) {
    std::string& text = source_.lines[index].text;
    const size_t end = text.find("*/");
    if (end == std::string::npos) return text.size();
    const size_t first = *std::exchange(comment_start_, std::nullopt);
    const std::string_view before = without_comment(source_.lines[first].text);
    if (before.empty() || before.ends_with(',') || without_comment(std::string_view(text).substr(end + 2)).empty())
      return end + 2;
    source_.lines[first].text += " */";
    for (size_t i = first + 1; i < index; ++i) source_.lines[i].text.insert(0, "; ");
    text.insert(0, "/* ");
    return end + 5;
  }

  void scan(size_t index, size_t i) {
    SourceLine& line = source_.lines[index];
    std::string& text = line.text;
    while (i < text.size() && text[i] != ';') {
      const std::string_view rest = std::string_view(text).substr(i);
      if (rest.starts_with("//")) return;
      if (rest[0] == '#' && hash_comment(line, i)) return;
      if (rest[0] == '\0') {
        throw InputError({source_.path},
                         "this is neither text nor a code object, offload bundle or HIP program; if it is assembly, "
                         "save it as UTF-8");
      }
      if (rest.starts_with("/*")) {
        const size_t end = rest.find("*/", 2);
        if (end == std::string::npos) comment_start_ = index;
        i += std::min(end, rest.size()) + 2;
      } else if (!replace_lookalike(text, i)) {
        i += rest[0] == '"' ? string_length(rest) : std::max<size_t>(character_length(rest), 1);
      }
    }
  }

  // LLVM takes `#` as a comment only at the start of a statement. False if it starts none.
  bool hash_comment(SourceLine& line, size_t at) const {
    const std::string_view before = trim(std::string_view(line.text).substr(0, at));
    if (before.empty()) return true;
    if (in_yaml_) return false;
    const bool has_symbol_alone = first_word(before) == ".type" && !contains(before, ",");
    if ((before.ends_with(',') || has_symbol_alone) && is_solaris_flag(std::string_view(line.text).substr(at)))
      return false;
    if (before.ends_with(',')) {
      throw InputError({source_.path, line.number, static_cast<uint32_t>(at + 1)},
                       "'#' starts a comment, so an operand is missing; write constants without it");
    }
    line.text[at] = ';';
    return true;
  }

  Source& source_;
  std::optional<size_t> comment_start_;  // the line on which an open block comment began
  bool in_yaml_ = false;                 // which has its own rules for `#`
};

}  // namespace

// Disassemblers and debuggers colour their output with ESC [ ... m.
void remove_colours(Source& source) {
  for (SourceLine& line : source.lines) {
    std::string_view rest = line.text;
    size_t start = rest.find("\x1b[");
    if (start == std::string_view::npos) continue;
    const size_t quote = find_stray_quote(rest.substr(0, start));
    if (quote != std::string_view::npos && rest[quote] == '"') continue;  // it is a string's data
    std::string plain;
    for (; start != std::string_view::npos; start = rest.find("\x1b[")) {
      plain += rest.substr(0, start);
      rest.remove_prefix(std::min(rest.find_first_not_of("0123456789;", start + 2), rest.size() - 1) + 1);
    }
    line.text = plain.append(rest);
  }
}

void repair_typography(Source& source) {
  source.repaired = true;
  TypographyRepairer(source).run();
}

const SourceLine* find_preprocessor_line(const Source& source) {
  const auto found = std::ranges::find_if(source.lines, is_preprocessor_line, &SourceLine::text);
  return found != source.lines.end() ? &*found : nullptr;
}

}  // namespace gcnsim::isa::reader
