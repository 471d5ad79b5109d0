#pragma once

#include <functional>
#include <string>

#include "tools/api/diagnostic.hpp"
#include "tools/api/job.hpp"

namespace gcnsim::tools {

struct CheckSettings {
  JobOptions job;
  bool notes = true;
  bool run = false;  // even if `job` describes no launch
  std::function<void(const sim::Progress&)> progress;
};

// The findings of every kernel, or of the one that the settings name or launch, less those that comments suppress.
// Throws an InputError or a KernelFault.
CheckedFile check_file(const std::string& path, const CheckSettings& settings);

}  // namespace gcnsim::tools
