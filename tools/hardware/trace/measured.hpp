#pragma once

#include "sim/events.hpp"
#include "sim/profile.hpp"
#include "tools/hardware/trace/wave_paths.hpp"

// The hardware's cycles, as a Profile. When each instruction issued is measured. The cause and the culprit of each gap
// are those that the model's rules give for the measured times.

namespace gcnsim::tools {

sim::Profile measured_profile(const sim::Gpu& gpu, const TracedPaths& paths, sim::Observer* observer = nullptr);

// From the rows' totals alone.
sim::Profile measured_profile(const ThreadTrace& trace, const TracedKernel& traced, const TracedPaths& paths);

// Sums the lines' figures into the profile's own.
void add_up(sim::Profile& profile);

}  // namespace gcnsim::tools
