#pragma once

#include <string>

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {

// Gives the function the code that the user named for it, if any, and returns whether it did. Throws an InputError if
// that takes other arguments.
bool replace_kernel(Runtime& runtime, Function& function, const sim::Launch& launch);

// The new code has its own copy of each variable. These keep the copies equal round a launch.
void copy_variables_in(Runtime& runtime, const Function& function);
void copy_variables_out(Runtime& runtime, const Function& function);

}  // namespace gcnsim::hip
