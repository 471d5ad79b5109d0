#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "scheduler/ir/excerpt.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::scheduler {

// What instruction cache misses cost a wave in a recorded run. All is 0 for a warm run, and little for a large one.
class ColdCode {
 public:
  ColdCode(const sim::Gpu& gpu, const isa::Program& program, const isa::Kernel& kernel,
           const std::optional<Recording>& run);

  uint32_t line_of(uint32_t address) const { return address >> line_shift_; }
  // From the request for a line until it is there.
  int miss_cycles(uint32_t line) const { return misses_[line % lines_in_l2_line_ == 0 ? 0 : 1]; }
  // Whether each wave passes through a block of that weight about once, and so meets its misses in full.
  bool runs_once(double weight) const { return matters() && weight <= 1.5 * waves_; }
  bool matters() const { return misses_[0] != 0; }
  // What one more dword of code adds to the whole run, on average.
  double cycles_per_dword() const { return cycles_per_dword_; }

 private:
  uint32_t line_shift_;
  uint32_t lines_in_l2_line_;
  std::array<int, 2> misses_{};  // of a line that opens an L2 line, and of one that follows in it
  double waves_ = 0;
  double cycles_per_dword_ = 0;
};

}  // namespace gcnsim::scheduler
