#pragma once

#include <string>

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {

// Saves a launch that is about to run: its kernel as assembly, a launch file, and all the memory that its arguments
// and variables lead to, at the same addresses. Returns the files' path, less the extension. Throws an InputError.
std::string capture_launch(Runtime& runtime, const Module& module, const sim::Launch& launch);

}  // namespace gcnsim::hip
