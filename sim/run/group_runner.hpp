#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/run/deadlock_watch.hpp"
#include "sim/run/run_context.hpp"

namespace gcnsim::sim {

// Runs workgroups without timing, one at a time, on one host thread. Each wave runs until it meets a barrier, sleeps,
// ends or has used its slice, so that a wave that spins on another's flag lets that one run.
class GroupRunner {
 public:
  GroupRunner(RunContext& context, const RunOptions& options, Profile& profile, uint32_t first_slot)
      : context_(context),
        code_(context.launch().program->code),
        options_(options),
        profile_(profile),
        first_slot_(first_slot),
        paths_(*context.launch().program, *context.launch().kernel),
        waves_(context.launch().waves_per_group()),
        run_counts_(code_.size()),
        taken_(code_.size()) {}

  void run(uint64_t group) {
    const std::span<uint8_t> lds = context_.fresh_lds(lds_);
    const std::span<Member> members(waves_.data(), context_.launch().waves_in_group(group));
    for (uint32_t i = 0; i < members.size(); ++i) {
      context_.start(members[i].wave, group, i, first_slot_ + i, lds, footprint_, paths_);
      members[i].executed = 0;
      if (options_.observer != nullptr) options_.observer->wave_started({members[i].wave.number, group});
    }
    for (size_t alive = members.size(), waiting = 0; alive != 0;) {
      for (Member& member : members) {
        if (member.wave.done || member.at_barrier) continue;
        run_slice(member, group);
        alive -= member.wave.done ? 1 : 0;
        waiting += member.at_barrier ? 1 : 0;
      }
      if (watch_.due(instructions_)) look_for_deadlock();
      if (waiting < alive) continue;
      for (Member& member : members) member.at_barrier = false;
      waiting = 0;
    }
  }

  void add_counts(std::vector<uint64_t>& run_counts, Profile& profile) const {
    for (uint32_t i = context_.reach_begin(); i < context_.reach_end(); ++i) {
      run_counts[i] += run_counts_[i];
      profile.lines[i].taken += taken_[i];
    }
    merge_findings(paths_.findings(), profile.findings);
  }

  uint64_t instructions() const { return instructions_; }
  uint64_t runs() const { return runs_; }

 private:
  static constexpr Cycle kSliceInstructions = 1 << 16;

  struct Member {
    RunningWave wave;
    Cycle executed = 0;
    bool at_barrier = false;
  };

  void run_slice(Member& member, uint64_t group) {
    RunningWave& wave = member.wave;
    const Cycle begin = member.executed;
    const Cycle end = std::min(begin + kSliceInstructions, options_.max_cycles / kTurn + 1);
    Cycle executed = begin;
    isa::Control control = isa::Control::none;
    uint32_t last = 0;
    do {
      const uint32_t first = wave.state.next;
      const uint64_t exec = wave.state.exec();
      last = context_.run(wave);
      ++run_counts_[first];
      ++runs_;
      executed += last - first + 1;
      control = code_[last].opcode->control;
      if (may_jump(control) && context_.jumped(wave, last)) ++taken_[last];
      if (options_.observer != nullptr) report(wave, first, exec);
      context_.settle(wave, last);
    } while (!wave.done && executed < end && control != isa::Control::barrier && control != isa::Control::sleep);
    if (executed * kTurn > options_.max_cycles) throw context_.cycle_limit(wave, last);
    member.executed = executed;
    member.at_barrier = control == isa::Control::barrier && !wave.done;
    if (wave.done) context_.finish(wave, profile_);
    if (wave.done && options_.observer != nullptr) options_.observer->wave_ended({wave.number, group});
    instructions_ += executed - begin;
    if (first_slot_ == 0 && options_.progress) {
      options_.progress({0, instructions_, wave.number, context_.launch().wave_count()});
    }
  }

  void look_for_deadlock() {
    std::vector<RunningWave*> live;
    for (Member& member : waves_) {
      if (!member.wave.done) live.push_back(&member.wave);
    }
    if (const RunningWave* wave = watch_.look(live, instructions_)) {
      throw context_.deadlock(*wave, "without timing, workgroups run one at a time and the clock stands still");
    }
  }

  void report(const RunningWave& wave, uint32_t index, uint64_t exec) const {
    const bool memory = has_footprint(code_[index]);
    options_.observer->issued({.wave = wave.number,
                               .instruction = index,
                               .exec = exec,
                               .footprint = memory ? &footprint_ : nullptr,
                               .state = &wave.state});
  }

  isa::Footprint footprint_;
  RunContext& context_;
  const std::vector<isa::Instruction>& code_;
  const RunOptions& options_;
  Profile& profile_;
  uint32_t first_slot_;
  PathTree paths_;
  std::pmr::vector<uint8_t> lds_;
  std::vector<Member> waves_;
  std::vector<uint64_t> run_counts_;
  std::vector<uint64_t> taken_;
  uint64_t instructions_ = 0;
  uint64_t runs_ = 0;
  DeadlockWatch watch_;
};

}  // namespace gcnsim::sim
