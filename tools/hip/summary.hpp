#pragma once

#include <string>

#include "tools/hip/journal.hpp"

namespace gcnsim::hip {

// The table of kernels, costliest first.
std::string summary_text(const Journal& journal, int width);

// The same as a page that needs no other file.
std::string summary_page(const Journal& journal, const std::string& command);

// "reduce" for "void library::reduce<float>(float*, int)".
std::string bare_name(const std::string& demangled);

}  // namespace gcnsim::hip
