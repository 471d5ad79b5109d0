#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gcnsim::isa {

// A text file's lines as the reader sees them, however it was saved. Throws an InputError.
std::vector<std::string> text_lines(std::string_view content, const std::string& path);

}  // namespace gcnsim::isa
