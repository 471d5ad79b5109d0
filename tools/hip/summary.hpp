#pragma once

#include <string>

#include "tools/hip/journal.hpp"

namespace gcnsim::hip {

// The table of kernels, costliest first.
std::string summary_text(const Journal& journal, int width);

// What --check found, a line for each, and a last line of totals.
std::string findings_text(const Journal& journal);

// Both as a page, with links to the kernels' own.
std::string summary_page(const Journal& journal, const std::string& command);

// "reduce" for "void library::reduce<float>(float*, int)".
std::string bare_name(const std::string& demangled);

}  // namespace gcnsim::hip
