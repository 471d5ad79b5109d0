#pragma once

#include <string>

#include "tools/hardware/trace/wave_paths.hpp"

namespace gcnsim::tools {

// A launch file with what the trace tells, and comments on what the user must fill in.
std::string launch_template(const TracedKernel& traced, const TracedPaths& paths);

}  // namespace gcnsim::tools
