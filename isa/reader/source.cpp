#include "isa/reader/source.hpp"

#include <fmt/format.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/ConvertUTF.h>

#include <algorithm>
#include <utility>

#include "isa/reader/limits.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

class CodeMarker {
 public:
  explicit CodeMarker(Source& source) : source_(source) {}

  void run() {
    bool inline_assembly = false;
    for (size_t index = 0; index < source_.lines.size(); ++index) {
      SourceLine& line = source_.lines[index];
      if (trim(line.text) == ";;#ASMSTART") inline_assembly = true;
      if (trim(line.text) == ";;#ASMEND") inline_assembly = false;
      line.inline_assembly = inline_assembly;
      if (comment_start_) {
        finish_comment(index);
      } else {
        scan(index, in_string_ ? skip_string(line, 0) : 0);
      }
    }
  }

 private:
  // A comment that shares a line with code is closed on that line, so that the line can move. To LLVM the code on its
  // two sides is one statement.
  void finish_comment(size_t index) {
    std::string& text = source_.lines[index].text;
    const size_t end = text.find("*/");
    if (end == std::string::npos) return;
    const size_t first = *std::exchange(comment_start_, std::nullopt);
    SourceLine& opening = source_.lines[first];
    const std::string rest = text.substr(end + 2);
    const bool is_followed = !without_comment(rest).empty();
    if (!opening.has_code && !is_followed) return scan(index, end + 2);
    opening.text += " */";
    for (size_t i = first + 1; i < index; ++i) source_.lines[i].text.insert(0, "; ");
    text.insert(0, "/* ");
    if (!opening.has_code || !is_followed) return scan(index, end + 5);
    text.resize(end + 5);
    opening.text += rest;
    scan(first, opening.text.size() - rest.size());
  }

  // Returns where the rest of the line begins. A line ending inside a string is data.
  size_t skip_string(SourceLine& line, size_t from) {
    const size_t end = closing_quote(line.text, from);
    line.has_code = true;
    in_string_ = end == std::string::npos;
    if (in_string_ && line.ends_in_crlf) line.text += '\r';
    return in_string_ ? line.text.size() : end + 1;
  }

  void scan(size_t index, size_t i) {
    SourceLine& line = source_.lines[index];
    if (i == 0 && trim(line.text).starts_with('#')) return;
    while (i < line.text.size() && line.text[i] != ';') {
      const std::string_view rest = std::string_view(line.text).substr(i);
      if (rest.starts_with("//")) return;
      if (rest.starts_with("/*")) {
        const size_t end = rest.find("*/", 2);
        if (end == std::string::npos) comment_start_ = index;
        i += std::min(end, rest.size()) + 2;
      } else if (rest[0] == '"') {
        i = skip_string(line, i + 1);
      } else {
        line.has_code = line.has_code || !trim(rest.substr(0, 1)).empty();
        i += std::max<size_t>(character_length(rest), 1);
      }
    }
  }

  Source& source_;
  std::optional<size_t> comment_start_;  // the line on which an open block comment began
  bool in_string_ = false;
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
  if (static_cast<uint64_t>(std::max(std::ranges::count(content, '\n'), std::ranges::count(content, '\r'))) >
      kMaxTextLines) {
    throw InputError({path}, fmt::format("the file has more than the limit of {} lines; cut out the kernel that you "
                                         "need, or pass a code object",
                                         kMaxTextLines));
  }
  Source source{.path = path};
  const std::vector<std::string_view> lines = split_lines(content);
  source.lines.reserve(lines.size());
  for (const std::string_view line : lines) {
    source.lines.push_back({.text = std::string(line),
                            .number = static_cast<uint32_t>(source.lines.size() + 1),
                            .ends_in_crlf = std::string_view(line.end(), content.end()).starts_with("\r\n")});
  }
  if (!lines.empty() && source.lines[0].ends_in_crlf) source.line_ending = "\r\n";
  return source;
}

void mark_code(Source& source) { CodeMarker(source).run(); }

}  // namespace gcnsim::isa::reader
