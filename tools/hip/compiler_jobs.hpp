#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/api/process.hpp"

namespace gcnsim::hip {

// What clang's driver would run for a command, as `-###` prints it. hipcc passes that flag on.
struct CompilerPlan {
  std::vector<tools::Command> jobs;
  std::string warnings;  // the driver's own
};

// Temporary files are named in `work`. It has no jobs if the compiler refuses the command.
CompilerPlan plan_of(tools::Command command, const tools::WorkFolder& work);

// What follows `flag` in the job, or the empty string.
std::string value_after(const tools::Command& job, std::string_view flag);

// Whether it compiles for an AMD GPU, to an object or to something else.
bool is_device_job(const tools::Command& job);
bool makes_device_object(const tools::Command& job);

// The two halves of such a job, with the assembly between them in that file.
tools::Command compiling_job(tools::Command job, const std::string& assembly);
tools::Command assembling_job(const tools::Command& job, const std::string& assembly);

}  // namespace gcnsim::hip
