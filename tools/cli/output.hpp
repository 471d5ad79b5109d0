#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gcnsim::tools {

// Replaces the file in one step, so that it is never half written. "-" is standard output. Throws an InputError.
void write_file(const std::string& path, std::string_view content);

// Throws an InputError if `path` is one of the user's inputs, or cannot be made. Call it before long work.
void check_output_path(const std::string& path, const std::vector<std::string>& inputs);

// Writes to standard output.
void print(std::string_view text);

// Whether standard output is a terminal and NO_COLOR is not set.
bool use_colour();

// The terminal's columns, or 100 if standard output is not one.
int terminal_width();

}  // namespace gcnsim::tools
