#pragma once

#include <string>

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {

// Saves a launch that is about to run: its kernel as assembly, a launch file, and all the memory that its arguments
// and variables lead to, at the same addresses. Returns the files' path, less the extension. Throws an InputError.
// `other_code`, if given, is the assembly that runs in place of the module's.
std::string capture_launch(Runtime& runtime, const Module& module, const sim::Launch& launch, const std::string& folder,
                           const std::string& other_code = "");

}  // namespace gcnsim::hip
