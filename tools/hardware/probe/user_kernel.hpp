#pragma once

#include <string>
#include <vector>

#include "gcnsim/options.hpp"
#include "tools/hardware/probe/hip_device.hpp"

namespace gcnsim::probe {

// Times one kernel, or two versions of it, on the device and on the model, and compares what they leave in their
// buffers. Every launch starts from the same contents. Each is simulated first, so a kernel that faults never reaches
// the GPU. Throws an Error.
void time_kernels(HipDevice& device, const std::vector<std::string>& files, const Options& options, int warm_ups,
                  int repeats, Results& results);

}  // namespace gcnsim::probe
