#pragma once

#include <span>
#include <string>
#include <vector>

#include "isa/program.hpp"
#include "sim/gpu.hpp"
#include "sim/profile.hpp"

namespace gcnsim::scheduler {

// What a thread trace says of a kernel, in place of a launch. Instructions are named by their index in Program::code.
struct TracedRun {
  std::string path;
  sim::Profile profile;        // how often each line ran, and its measured memory latency
  std::vector<uint32_t> walk;  // the instructions that a typical wave executed
  uint32_t waves_per_group = 1;
};

// Replays a version of the traced kernel on as many waves as shared a compute unit. At each branch it goes the way
// that the traced wave did. `origins` has the input's instruction for each of the version's, and `slowness` multiplies
// the latencies.
sim::Profile follow_trace(const sim::Gpu& gpu, const TracedRun& traced, const isa::Program& input,
                          const isa::Program& program, const isa::Kernel& kernel, std::span<const uint32_t> origins,
                          double slowness);

}  // namespace gcnsim::scheduler
