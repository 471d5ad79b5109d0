#pragma once

#include "scheduler/code.hpp"

namespace gcnsim::scheduler {

// Inserts the weakest waits that the registers and the memory order need, over all paths.
void derive_waits(const Subject& subject, Code& code);

}  // namespace gcnsim::scheduler
