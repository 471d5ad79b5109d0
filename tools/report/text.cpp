#include "tools/report/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sim/launch/element_type.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {

TextStyle TextStyle::of_terminal() { return {std::clamp(terminal_width(), 60, 160), use_colour()}; }

std::string TextStyle::paint(std::string_view code, std::string_view text) const {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string duration_text(double seconds) {
  for (const auto& [scale, unit] : {std::pair{1.0, "s"}, {1e3, "ms"}, {1e6, "us"}}) {
    if (seconds * scale >= 1) return fmt::format("{:.4g} {}", seconds * scale, unit);
  }
  return fmt::format("{:.4g} ns", seconds * 1e9);
}

std::string one_line(std::string_view text, size_t width) {
  std::string line;
  for (const unsigned char byte : text) {
    const bool blank = byte <= ' ' || byte == 0x7f;
    if (!blank || (!line.empty() && line.back() != ' ')) line += blank ? ' ' : static_cast<char>(byte);
  }
  if (line.ends_with(' ')) line.pop_back();
  if (line.size() <= width) return line;
  size_t cut = std::max<size_t>(width, 3) - 3;
  while (cut > 0 && (line[cut] & 0xc0) == 0x80) --cut;  // not inside a UTF-8 sequence
  return line.substr(0, cut) + "...";
}

std::string html_text(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"'";
  constexpr std::array kEntities{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  std::string html;
  for (const char letter : text) {
    const size_t special = kSpecial.find(letter);
    html += special == std::string_view::npos ? std::string(1, letter) : kEntities[special];
  }
  return html;
}

std::string csv_field(std::string text) {
  if (text.find_first_of("=+-@\t\r") == 0 && !sim::parse_element(sim::ElementType::f64, text)) text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + "\"";
}

std::string wrapped(std::string_view head, std::string_view text, int width) {
  const size_t room = std::max<int>(width - static_cast<int>(head.size()), 20);
  const std::string flat = one_line(text);
  std::string folded(head);
  std::string_view rest = flat;
  while (rest.size() > room) {
    size_t cut = rest.rfind(' ', room);
    if (cut == std::string_view::npos) cut = rest.find(' ');
    if (cut == std::string_view::npos) break;
    folded += fmt::format("{}\n{:{}}", rest.substr(0, cut), "", head.size());
    rest.remove_prefix(cut + 1);
  }
  return fmt::format("{}{}\n", folded, rest);
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment, size_t width) {
  constexpr size_t kNarrowestLastColumn = 16;
  std::vector<size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      line += i == 0 ? "" : "  ";
      if (alignment[i] == 'r') {
        line += fmt::format("{:>{}}", row[i], widths[i]);
      } else if (i + 1 < alignment.size()) {
        line += fmt::format("{:<{}}", row[i], widths[i]);
      } else {
        line += one_line(row[i], std::max(width - std::min(width, line.size()), kNarrowestLastColumn));
      }
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

}  // namespace gcnsim::tools
