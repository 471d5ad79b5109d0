#pragma once

#include <string>

namespace gcnsim::tools {

// Messages name a way out by its flag, since most are read in a terminal. This puts the library's option in its place.
std::string with_option_names(const std::string& message);

}  // namespace gcnsim::tools
