#pragma once

#include <string>
#include <vector>

#include "tools/hip/journal.hpp"
#include "tools/hip/settings.hpp"

namespace gcnsim::hip {

struct ProgramOutcome {
  int exit_status = 0;  // 128 + the signal, if one ended it
  Journal journal;
};

// Runs a program, found as a shell would find it, with the stand-in runtime in front of ROCm's. With `yield_output`
// its standard output goes to standard error. Throws an InputError if it cannot be started.
ProgramOutcome run_host_program(const std::vector<std::string>& command, Settings settings, bool yield_output);

}  // namespace gcnsim::hip
