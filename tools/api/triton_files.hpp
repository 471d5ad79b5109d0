#pragma once

#include <functional>
#include <string>

#include "isa/program.hpp"
#include "sim/launch/launch.hpp"

namespace gcnsim::tools {

// Triton keeps a kernel's block and LDS in NAME.json, and its arguments' names and types in NAME.ttir, beside the code.
// This gives the request what it lacks of them, if they are there.
void add_triton_metadata(const std::string& path, const isa::Program& program, sim::LaunchRequest& request,
                         const std::function<void(const std::string&)>& on_input);

}  // namespace gcnsim::tools
