#pragma once

#include <map>
#include <string>
#include <vector>

#include "gcnsim/options.hpp"
#include "tools/api/process.hpp"

namespace gcnsim::hip {

struct BuildSettings {
  std::string gpu;  // its timing serves the targets that it runs; the others get that of the nearest GPU
  std::vector<std::pair<std::string, Setting>> figures;
  ScheduleOptions passes;
  std::map<std::string, std::string> captures;  // the launch file of each kernel that has one, by symbol
};

// The captures in a folder that `gcnsim exec` wrote. Throws an InputError.
std::map<std::string, std::string> find_captures(const std::string& folder);

// Schedules the compiler's assembly, and has `job`'s own assembler make its object from that. Returns whether it did;
// it says why not, or what it gained, on standard error.
bool schedule_device_code(const tools::Command& job, const std::string& assembly_path, const BuildSettings& settings,
                          const tools::WorkFolder& work);

}  // namespace gcnsim::hip
