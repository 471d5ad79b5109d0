#pragma once

#include <string>
#include <vector>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

struct LaunchText {
  std::string text;
  std::string failure;  // why no values that were tried let the kernel run; empty if these do
};

// A launch file for the job's kernel, with comments. Its values are the first that a run gets through with.
LaunchText launch_text(const Job& job);

// For each word of the arguments that a kernel loads through their pointer, where it goes: ", into s4 at line 12".
std::vector<std::string> argument_uses(const isa::Program& program, const isa::Kernel& kernel);

}  // namespace gcnsim::tools
