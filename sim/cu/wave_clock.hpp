#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/cu/issue_cost.hpp"
#include "sim/cu/memory_pipes.hpp"
#include "sim/cu/stamp.hpp"
#include "sim/cu/wait_counter.hpp"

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
    return blocks_[op.address % kFetchBlockBytes + op.size > kFetchBlockBytes ? 1 : 0];
  }

  // The latest of the bounds on the instruction. It may lie before next_turn(), or between turns.
  Stamp bound(const Gpu& gpu, const IssueCost& op, uint32_t index) const {
    Stamp latest = fetched(op);
    if (gpu.issue.late_long_penalty != 0 && op.size > 4 && op.address % kFetchBlockBytes >= 12) {
      latest = std::max(latest, Stamp(issued_ + kTurn + gpu.issue.late_long_penalty, index, Stall::fetch));
    }
    return op.gate == Gate::none ? latest : std::max(latest, gate(gpu, op));
  }

  // Issues anything but a branch, and takes one turn.
  void issue(const IssueRules& rules, const IssueCost& op, uint32_t index, Cycle now) {
    issued_ = now;
    next_turn_ = now + kTurn;
    marks_[static_cast<size_t>(op.mark)] = Stamp(op.mark == Mark::matrix ? now + op.busy : now, index);
    const bool uses_up = op.address % kFetchBlockBytes + op.size >= kFetchBlockBytes;
    blocks_[0] = uses_up ? blocks_[1] : blocks_[0];
    blocks_[1] = uses_up ? Stamp(now + rules.fetch_refill, index, Stall::fetch) : blocks_[1];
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

  Stamp drained() const { return std::max({vm_.reaches(0), lgkm_.reaches(0), exp_.reaches(0)}); }
  isa::Counts counts(Cycle now) const { return {vm_.value(now), lgkm_.value(now), exp_.value(now)}; }

 private:
  template <class... Marks>
  Stamp last(Marks... marks) const {
    return std::max({marks_[static_cast<size_t>(marks)]...});
  }
  Stamp last_sgpr_write() const { return last(Mark::valu_sgpr, Mark::valu_vcc, Mark::valu_exec, Mark::valu_vcc_exec); }
  Stamp last_valu() const { return std::max(last(Mark::valu), last_sgpr_write()); }
  Stamp last_salu() const { return last(Mark::salu, Mark::salu_vcc, Mark::salu_exec); }

  Stamp counters_reach(isa::Counts counts) const {
    return std::max({vm_.reaches(counts[isa::kVmCount]), lgkm_.reaches(counts[isa::kLgkmCount]),
                     exp_.reaches(counts[isa::kExpCount])});
  }

  Stamp counter_room(const Gpu& gpu, const IssueCost& op) const {
    isa::Counts room = isa::counter_limits(gpu.target.generation);
    for (size_t counter = 0; counter < room.size(); ++counter) room[counter] -= op.counts[counter];
    const Stamp free = counters_reach(room);
    return {free.cycle(), free.instruction(), Stall::counter_full};
  }

  Stamp gate(const Gpu& gpu, const IssueCost& op) const {
    const IssueRules& rules = gpu.issue;
    const auto condition = [&](Stamp by_valu, Stamp by_salu) {
      return std::max(by_valu.after(rules.valu_to_branch, Stall::branch_condition),
                      by_salu.after(rules.salu_to_branch, Stall::branch_condition));
    };
    switch (op.gate) {
      case Gate::salu:
        return last_sgpr_write().after(rules.sgpr_write_to_salu, Stall::scalar_write_conflict);
      case Gate::lds:
        return std::max(counter_room(gpu, op), last_valu().after(rules.valu_to_memory, Stall::memory_after_valu));
      case Gate::vector_memory:
        return std::max({counter_room(gpu, op), last_valu().after(rules.valu_to_memory, Stall::memory_after_valu),
                         last_salu().after(rules.salu_to_vector_memory, Stall::memory_after_salu)});
      case Gate::counter:
        return counter_room(gpu, op);
      case Gate::wait:
        return counters_reach(op.counts);
      case Gate::scc_branch:
        return condition({}, last_salu());
      case Gate::vcc_branch:
        return condition(last(Mark::valu_vcc, Mark::valu_vcc_exec), last(Mark::salu_vcc));
      case Gate::exec_branch:
        return condition(last(Mark::valu_exec, Mark::valu_vcc_exec), last(Mark::salu_exec));
      case Gate::packed:
        return last(Mark::matrix).after(rules.matrix_to_packed, Stall::matrix_busy);
      case Gate::none:
        break;
    }
    return {};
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
