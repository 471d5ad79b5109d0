#pragma once

#include <string>

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {

// Replaces function.session with a better order, if there is one. `launch` is its first, which has yet to run.
// Returns a sentence for the report.
std::string reschedule(Runtime& runtime, Function& function, const sim::Launch& launch);

}  // namespace gcnsim::hip
