#pragma once

#include <string>
#include <string_view>

#include "tools/report/named_files.hpp"

namespace gcnsim::tools {

// Replaces the file in one step, so that it is never half written, and refuses to replace an input. "-" is standard
// output, and a name such as /dev/stdout adds to that stream. Throws an InputError.
void write_file(const std::string& path, std::string_view content);

// Writes to standard output.
void print(std::string_view text);

bool has_printed();

// Whether standard output is a terminal and NO_COLOR is not set.
bool use_colour();

// The terminal's columns, or 100 if standard output is not one.
int terminal_width();

}  // namespace gcnsim::tools
