#pragma once

#include "tools/hip/device_code.hpp"

namespace gcnsim::hip {

// Does what the compiler's command does, with its kernels scheduled. Returns false if the command should instead run
// as it is: it makes no GPU code that can be scheduled, or a step failed, which the compiler should then explain.
// Call it while the process has one thread.
bool build_scheduled(const tools::Command& command, const BuildSettings& settings);

}  // namespace gcnsim::hip
