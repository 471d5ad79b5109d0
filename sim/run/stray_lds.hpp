#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "isa/check/finding.hpp"
#include "isa/wave.hpp"
#include "sim/launch/launch.hpp"

namespace gcnsim::sim {

// Notices accesses outside the workgroup's LDS, which the hardware lets pass with no fault.
class StrayLds {
 public:
  // The workgroup has `allocated_bytes`, which is what it asked for, rounded up.
  StrayLds(const Launch& launch, uint32_t allocated_bytes);

  static bool may_reach_lds(const isa::Instruction& instruction);

  // Call it after such an instruction has run for `lanes`. Thread-safe.
  void watch(uint32_t index, uint64_t wave, uint64_t lanes, const isa::Footprint& footprint) {
    if (has_slack_ || (lanes & ~footprint.lds_lanes) != 0) examine(index, wave, lanes, footprint);
  }

  // One for each instruction, with its lowest wave as the example.
  void report(std::vector<isa::Finding>& findings) const;

 private:
  struct Example {
    uint64_t wave;
    int lane;
    uint32_t address;
  };

  void examine(uint32_t index, uint64_t wave, uint64_t lanes, const isa::Footprint& footprint);
  std::string advice(const isa::Instruction& instruction, const Example& example) const;

  const Launch& launch_;
  uint32_t bytes_;
  bool has_slack_;  // an access may pass `bytes_` and not be dropped
  std::mutex mutex_;
  std::map<uint32_t, Example> examples_;
};

}  // namespace gcnsim::sim
