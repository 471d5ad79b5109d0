#pragma once

#include <string>
#include <vector>

#include "tools/cli/session_flags.hpp"

namespace gcnsim::tools {

// Takes the flags that hold lists out of `flags`, as axes. `waves` and `iterations` are lists as typed.
// Throws an InputError.
std::vector<SweepAxis> take_axes(SessionFlags& flags, const std::string& waves, const std::string& iterations);

}  // namespace gcnsim::tools
