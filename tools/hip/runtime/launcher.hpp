#pragma once

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {

// Runs a launch of the function as compiled, doing whatever else the settings ask for, and adds it to the journal.
// Throws an Error.
void run_launch(Runtime& runtime, Function& function, sim::Launch launch);

}  // namespace gcnsim::hip
