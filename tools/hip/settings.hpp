#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gcnsim/options.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::hip {

// What `gcnsim exec` tells the runtime in each process that the program starts. Paths are absolute.
struct Settings {
  std::string journal;  // the file to which launches are appended
  std::string gpu;      // empty: the nearest to the program's own target
  std::vector<std::string> figures;
  std::vector<std::string> kernels;  // to time, schedule and capture; empty: all
  std::string capture_folder;
  std::vector<std::string> inputs;  // files that a capture must not replace
  int64_t capture_launch = 1;
  int64_t max_cycles = sim::kDefaultMaxCycles;
  bool functional = false;
  bool schedule = false;
  ScheduleOptions passes;
  std::string profile;                    // a thread trace to schedule for
  std::vector<std::string> replacements;  // KERNEL=FILE
  bool check = false;
  std::string page_folder;  // gets a capture of each kernel as it ran
  int verbosity = 0;
};

// They travel in the environment. Importing them also sets the verbosity.
void export_settings(const Settings& settings);
Settings import_settings();

// Whether --kernel NAME means this kernel.
bool names_kernel(const std::string& name, const std::string& symbol, const std::string& demangled);

}  // namespace gcnsim::hip
