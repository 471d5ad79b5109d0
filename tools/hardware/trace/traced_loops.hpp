#pragma once

#include <vector>

#include "tools/api/loops.hpp"
#include "tools/hardware/trace/wave_paths.hpp"

namespace gcnsim::tools {

// The natural loops that some wave went round, in address order.
std::vector<ProfiledLoop> find_loops(const isa::Program& program, uint32_t entry, const TracedPaths& paths,
                                     const sim::Profile& measured);

}  // namespace gcnsim::tools
