#pragma once

#include "isa/memory.hpp"
#include "sim/launch/launch.hpp"

namespace gcnsim::sim {

// Matches the request's arguments with the kernel's parameters, makes their buffers in `memory`, and fills the
// launch's `arguments`, `buffers` and `lds_bytes`. Its grid and block must be set. Throws an InputError.
void bind_arguments(const LaunchRequest& request, Launch& launch, isa::Memory& memory);

}  // namespace gcnsim::sim
