#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/launch/launch.hpp"
#include "sim/stall.hpp"

// The runtime appends each launch to a file as it ends, so that `gcnsim exec` can report even on a program that crashes
// or that runs as several processes.

namespace gcnsim::hip {

// What --check found.
struct LaunchFinding {
  std::string rule;
  std::string severity;
  std::string message;
  int64_t launch = 0;  // the first that showed it
  std::optional<Location> source;
  std::optional<Location> cause_source;
};

// One launch, or the sum of a kernel's launches.
struct KernelRecord {
  std::string name;
  std::string demangled_name;
  std::string gpu;
  std::string target;
  bool timed = false;
  int64_t launches = 1;
  int64_t waves = 0;
  int64_t instructions = 0;
  sim::Cycle cycles = 0;
  double seconds = 0;
  sim::StallCycles stalls;

  // Of the longest launch.
  sim::Dimensions grid{};
  sim::Dimensions block{};
  uint32_t occupancy = 0;
  std::string bottleneck;
  std::string explanation;

  bool scheduled = false;
  std::string capture;             // the files' path, less the extension
  std::vector<std::string> notes;  // whole sentences
  std::string replaced;            // by this file
  std::string page;                // its own; until that is written, the capture for it
  std::string hot_line;            // of the longest launch, in a sentence; empty without a line table
  std::vector<LaunchFinding> findings;
};

struct Journal {
  std::vector<KernelRecord> kernels;     // in the order of their first launches
  std::vector<std::string> unsupported;  // the functions that were refused
  std::vector<std::string> modules;      // the files that were loaded as modules

  double seconds() const;
  int64_t launches() const;
  int64_t errors() const;  // among the findings
};

// These throw an InputError.
void append_launch(const std::string& path, const KernelRecord& launch);
void append_refusal(const std::string& path, const std::string& function);
void append_module(const std::string& path, const std::string& file);

Journal read_journal(const std::string& path);

// What `gcnsim exec --json` prints.
std::string journal_json(const Journal& journal, int exit_status);

}  // namespace gcnsim::hip
