#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scheduler/verify/results.hpp"
#include "sim/launch/launch.hpp"

// The caller's own values and arrays, on their way into a launch and back.

namespace gcnsim::python {

struct Given {
  std::string key;                          // a name or an index
  sim::Argument argument;                   // unset where Options::arguments has the value
  std::optional<sim::ElementType> pointee;  // of an array
  std::string number;                       // a Python number, which takes its parameter's type
};

struct GivenLaunch {
  std::vector<Given> arguments;
  bool is_list = false;                // they are all the arguments, in order
  std::vector<sim::Argument> buffers;  // that arguments point into
  std::optional<uint32_t> lds;

  // Throws an InputError where the kernel would misread one.
  void complete(const isa::Program& program, sim::LaunchRequest& request) const;
};

// What the run left of a snapshot. It is empty if the kernel did not get that.
std::span<const uint8_t> bytes_after(const scheduler::Execution& run, const sim::Snapshot& snapshot);

// Writes only the bytes that differ, so that what the caller has written elsewhere meanwhile stays.
void write_changes(const sim::Snapshot& before, std::span<const uint8_t> after, uint8_t* destination);

}  // namespace gcnsim::python
