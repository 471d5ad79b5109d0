#pragma once

#include <cstdint>

namespace gcnsim::tools {

enum ExitStatus : uint8_t { kExitOk = 0, kExitFinding = 1, kExitBadInput = 2, kExitKernelFault = 3 };

}  // namespace gcnsim::tools
