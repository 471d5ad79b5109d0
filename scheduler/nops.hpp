#pragma once

#include "scheduler/code.hpp"

namespace gcnsim::scheduler {

// Inserts the s_nop instructions that the wait-state rules need, over all paths. Waits must be in place.
void derive_nops(const Subject& subject, Code& code);

}  // namespace gcnsim::scheduler
