#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "isa/control_flow.hpp"
#include "scheduler/verify/verify.hpp"

namespace gcnsim::scheduler::proof {

// Positions that are no instruction.
constexpr uint32_t kFinished = isa::kNoInstruction;
constexpr uint32_t kSpinning = kFinished - 1;  // a loop that does nothing

// One version's control flow with everything that computes nothing left out: waits, nops and jumps to one place.
// A position is the index of any other instruction.
class Routes {
 public:
  using Range = std::pair<uint32_t, uint32_t>;

  Routes(Version version, std::vector<Range> unrolled);

  const isa::Program& program() const { return version_.program; }
  const isa::Kernel& kernel() const { return version_.kernel; }
  const isa::ControlFlow& flow() const { return flow_; }
  const isa::Block& block_at(uint32_t position) const { return flow_.blocks()[flow_.block_of(position)]; }

  // The first position at or after an instruction that is certainly code.
  uint32_t enter(uint32_t index) const;
  uint32_t after(uint32_t position) const;
  uint32_t taken(uint32_t position) const;

  // Whether paths meet at `to`, or the step from `from` leaves an unrolled range.
  bool is_cut(uint32_t from, uint32_t to) const;
  bool is_unrolled(uint32_t position) const { return range_of(position) != unrolled_.size(); }

 private:
  bool only_passes_time(const isa::Instruction& instruction) const;
  size_t range_of(uint32_t position) const;

  Version version_;
  isa::ControlFlow flow_;
  std::vector<Range> unrolled_;
  bool reads_priority_ = false;
  std::unordered_map<uint32_t, uint32_t> ways_in_;
};

}  // namespace gcnsim::scheduler::proof
