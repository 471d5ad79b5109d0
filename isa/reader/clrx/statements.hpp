#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "isa/reader/source.hpp"

namespace gcnsim::isa::reader::clrx {

// CLRX's lexical rules, from its manual ("Assembler syntax").

struct Line {
  std::string text;  // one statement, with its labels and no comment
  Location location;
};

// `;` separates statements, `#` starts a comment, and a backslash joins lines.
std::vector<Line> split_statements(const Source& source);

// Of a macro call or a directive: split at commas outside brackets and, with `at_blanks`, at blanks that no operator
// touches.
std::vector<std::string> split_arguments(std::string_view text, bool at_blanks = false);

// Moves `text` past the name that starts it, after any blanks. Empty if there is none.
std::string_view take_name(std::string_view& text);

// The same for exactly these characters.
bool take(std::string_view& text, std::string_view token);

std::string_view unquoted(std::string_view text);

}  // namespace gcnsim::isa::reader::clrx
