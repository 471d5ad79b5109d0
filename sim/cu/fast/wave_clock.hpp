#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/cu/fast/issue_cost.hpp"
#include "sim/cu/fast/stamp.hpp"
#include "sim/cu/fast/wait_counter.hpp"
#include "sim/cu/memory_pipes.hpp"

namespace gcnsim::sim {

constexpr uint32_t kFetchBlockBytes = 32;

// The rules by which a wave holds itself back, whatever other waves do.
//
// A wave buffers two 32-byte blocks of code. When it has used one up, the block after next takes `fetch_refill` to
// come. That is unseen while a block lasts five turns, and costs a turn where a run of 8-byte instructions straddles.
class WaveClock {
 public:
  WaveClock() = default;
  explicit WaveClock(Cycle first_turn) : next_turn_(first_turn), blocks_{Stamp(first_turn, 0), Stamp(first_turn, 0)} {}

  // The turn after the last instruction has run its course.
  Cycle next_turn() const { return next_turn_; }
  void hold_until(Cycle turn) { next_turn_ = turn; }

  // When the instruction's last byte is in the buffer.
  Stamp fetched(const IssueCost& op) const {
    return blocks_[(op.address % kFetchBlockBytes + op.size - 1) / kFetchBlockBytes];
  }

  // The latest of the bounds on the instruction. It may lie before next_turn(), or between turns.
  Stamp bound(const Gpu& gpu, const IssueCost& op, uint32_t index) const {
    Stamp latest = later(fetched(op), later(mark(op.after[0]) + op.gaps[0], mark(op.after[1]) + op.gaps[1]));
    if (gpu.issue.late_long_penalty != 0 && op.size > 4 && op.address % kFetchBlockBytes >= 12) {
      latest = later(latest, Stamp(issued_ + kTurn + gpu.issue.late_long_penalty, index, Stall::fetch));
    }
    // Only a vector memory instruction has a third gap.
    return op.waits ? later(later(latest, mark(op.after[2]) + op.gaps[2]), counters_reach(op)) : latest;
  }

  // Issues anything but a branch.
  void issue(const IssueRules& rules, const IssueCost& op, uint32_t index, Cycle now) {
    issued_ = now;
    next_turn_ = now + op.hold;
#pragma GCC unroll 4
    for (size_t i = 0; i < op.marks.size(); ++i)
      marks_[static_cast<size_t>(op.marks[i])] =
          Stamp(now + (i < op.mark_delays.size() ? op.mark_delays[i] : 0), index);
    // Using up a block shifts the next two down.
    const size_t used_up = (op.address % kFetchBlockBytes + op.size) / kFetchBlockBytes;
    const std::array<Stamp, 3> coming = {blocks_[0], blocks_[1], Stamp(now + rules.fetch_refill, index, Stall::fetch)};
    blocks_[0] = coming[used_up];
    blocks_[1] = coming[used_up + 1];
  }

  void branch(const IssueRules& rules, const IssueCost& op, uint32_t index, Cycle now, bool taken) {
    if (op.control == isa::Control::conditional) {
      blocks_[1] = std::max(blocks_[1], Stamp(now + rules.untaken_branch_next_block, index, Stall::fetch));
    }
    issue(rules, op, index, now);
    if (!taken) return;
    blocks_ = {Stamp(now + rules.taken_branch, index, Stall::taken_branch),
               Stamp(now + rules.taken_branch_next_block, index, Stall::fetch)};
  }

  // A snippet's next iteration follows with no branch, as if its code were already buffered.
  void refill() { blocks_ = {Stamp(next_turn_, 0), Stamp(next_turn_, 0)}; }

  // Counts a memory instruction, and returns when it is done.
  Cycle expect(const IssueCost& op, uint32_t index, const Service& service) {
    Cycle done = service.done;
    const Stall cause = op.unit == isa::Unit::vmem  ? Stall::vector_memory_wait
                        : op.unit == isa::Unit::lds ? Stall::lds_wait
                                                    : Stall::scalar_memory_wait;
    if (op.counts[isa::kVmCount] != 0) done = vm_.add_in_order(Stamp(done, index, cause));
    for (int i = 0; i < op.counts[isa::kLgkmCount]; ++i) lgkm_.add(Stamp(service.lgkm_done, index, cause));
    if (op.counts[isa::kExpCount] != 0) exp_.add_in_order(Stamp(service.data_read, index, Stall::export_wait));
    return done;
  }

  // Gives an instruction that was counted with a stand-in its real time, oldest first. `unanswered` is what those that
  // are left have added to the counters, its own part included. Returns when it is done.
  Cycle answer(const IssueCost& op, uint32_t index, Cycle done, isa::Counts& unanswered) {
    if (op.unit == isa::Unit::vmem) {
      if (op.counts[isa::kVmCount] == 0) return done;
      return vm_.answer_in_order(unanswered[isa::kVmCount]--, Stamp(done, index, Stall::vector_memory_wait));
    }
    for (int i = 0; i < op.counts[isa::kLgkmCount]; ++i) {
      lgkm_.answer(unanswered[isa::kLgkmCount]--, Stamp(done, index, Stall::scalar_memory_wait));
    }
    return done;
  }

  // All but that lies in the first few lines of the host's cache.
  void prefetch_vm_count() const { vm_.prefetch(); }

  Stamp drained() const { return std::max({vm_.reaches(0), lgkm_.reaches(0), exp_.reaches(0)}); }
  isa::Counts counts(Cycle now) const { return {vm_.value(now), lgkm_.value(now), exp_.value(now)}; }

 private:
  Stamp mark(Mark kind) const { return marks_[static_cast<size_t>(kind)]; }

  Stamp counters_reach(const IssueCost& op) const {
    // A counter that the instruction neither adds to nor waits for cannot hold it, and is not looked at.
    const auto reached = [&](const auto& counter, isa::Counter which) {
      if (op.counted) return op.counts[which] == 0 ? Stamp() : counter.reaches(op.room[which]);
      return op.counts[which] == op.room[which] ? Stamp() : counter.reaches(op.counts[which]);
    };
    const Stamp latest =
        later(reached(vm_, isa::kVmCount), later(reached(lgkm_, isa::kLgkmCount), reached(exp_, isa::kExpCount)));
    return op.counted ? Stamp(latest.cycle(), latest.instruction(), Stall::counter_full) : latest;
  }

  Cycle next_turn_ = 0;
  Cycle issued_ = -Stamp::kCycleLimit;
  std::array<Stamp, 2> blocks_;  // when the block of the next instruction, and the one after, arrive
  std::array<Stamp, kMarkCount> marks_;
  WaitCounter<16> lgkm_;
  WaitCounter<8> exp_;
  WaitCounter<64> vm_;
};

// Why the wave's next turn is more than one turn after the instruction.
inline Stall hold_cause(const IssueCost& op) {
  return op.control == isa::Control::nop     ? Stall::nop
         : op.control == isa::Control::sleep ? Stall::sleep
                                             : Stall::multi_cycle;
}

}  // namespace gcnsim::sim
