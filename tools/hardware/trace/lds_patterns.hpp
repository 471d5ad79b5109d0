#pragma once

#include "tools/hardware/trace/wave_paths.hpp"

namespace gcnsim::tools {

// Gives each LDS instruction on the path its cycles at the banks.
//
// A trace has no addresses, but LDS addresses are mostly made of work-item ids and constants. So the path is executed
// as far as it can be without memory, in a workgroup of one dimension whose arguments are 0. An address that depends on
// loaded data is taken to have no conflict.
void find_bank_conflicts(const Job& job, WavePath& path);

}  // namespace gcnsim::tools
