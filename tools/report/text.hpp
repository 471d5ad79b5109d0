#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "isa/number_text.hpp"

// Small pieces that the text reports share.

namespace gcnsim::tools {

struct TextStyle {
  int width = 100;
  bool colour = false;

  // For standard output.
  static TextStyle of_terminal();

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string alarm(std::string_view text) const { return paint("1;31", text); }
  std::string paint(std::string_view code, std::string_view text) const;
};

// "12.3 us".
std::string duration_text(double seconds);

// A user's text on one line: runs of blanks and control characters become one space, and "..." ends what is cut.
std::string one_line(std::string_view text, size_t width = SIZE_MAX);

// A user's text as HTML that shows it.
std::string html_text(std::string_view text);

// RFC 4180. A spreadsheet would run text that starts like a formula, so that gets a leading apostrophe.
std::string csv_field(std::string text);

// Folds `text` at spaces. It starts with `head`, and later lines are indented as far.
std::string wrapped(std::string_view head, std::string_view text, int width);

// Columns as wide as their contents. `alignment` has an 'l' or an 'r' for each. The last column is cut to fit `width`.
std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment,
                  size_t width = SIZE_MAX);

}  // namespace gcnsim::tools
