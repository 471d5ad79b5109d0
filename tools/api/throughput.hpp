#pragma once

#include "gcnsim/results.hpp"
#include "isa/program.hpp"
#include "sim/gpu.hpp"
#include "sim/profile.hpp"

namespace gcnsim::tools {

// The operations and bytes of a run, with the whole GPU's peaks. A run that was not timed has no traffic.
Throughput throughput_of(const sim::Gpu& gpu, const isa::Program& program, const sim::Profile& profile);

}  // namespace gcnsim::tools
