#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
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
  // A branch on EXECZ that only jumps over straight code, which may hold more such branches.
  struct Skip {
    uint32_t body = 0;
    uint32_t join = 0;
  };

  // With `flattens`, skips are no part of the control flow.
  Routes(Version version, bool flattens);

  const isa::Program& program() const { return version_.program; }
  const isa::Kernel& kernel() const { return version_.kernel; }
  const isa::ControlFlow& flow() const { return flow_; }
  const isa::Block& block_at(uint32_t position) const { return flow_.blocks()[flow_.block_of(position)]; }
  uint32_t rank_of(uint32_t position) const { return ranks_[flow_.block_of(position)]; }  // in reverse postorder

  // The first position at or after an instruction that is certainly code.
  uint32_t enter(uint32_t index) const;
  uint32_t after(uint32_t position) const;
  uint32_t taken(uint32_t position) const;
  // Whether it is a conditional branch with a fixed target.
  bool is_conditional(uint32_t position) const;
  const Skip* skip_at(uint32_t position) const;

  // Whether paths meet there.
  bool is_cut(uint32_t position) const;
  // Whether a branch, or a loop, comes before the next cut.
  bool is_last_cut(uint32_t position) const;
  bool is_header(uint32_t position) const { return headers_.contains(position); }
  bool is_in_loop(uint32_t position, uint32_t header) const;
  bool may_leave_loop(uint32_t branch, uint32_t header) const;

 private:
  bool only_passes_time(const isa::Instruction& instruction) const;
  void find_skip(uint32_t branch, int depth);
  void count_ways_in();
  bool drop_entered_skips();
  void find_headers();
  const std::vector<bool>& loop_of(uint32_t header) const;

  Version version_;
  isa::ControlFlow flow_;
  bool reads_priority_ = false;
  std::vector<uint32_t> ranks_;
  std::unordered_map<uint32_t, std::optional<Skip>> skips_;
  std::unordered_map<uint32_t, uint32_t> ways_in_;
  std::unordered_map<uint32_t, uint32_t> headers_;  // the block at which each such position's loop starts
  mutable std::unordered_map<uint32_t, std::vector<bool>> loops_;  // by header, and then by block
};

}  // namespace gcnsim::scheduler::proof
