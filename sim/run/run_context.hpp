#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "isa/semantics/dropped_stores.hpp"
#include "isa/semantics/operands.hpp"
#include "sim/launch/abi.hpp"
#include "sim/prefetch.hpp"
#include "sim/run/running_wave.hpp"
#include "sim/run/stray_lds.hpp"
#include "sim/run/work_list.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::sim {

constexpr bool may_jump(isa::Control control) {
  using enum isa::Control;
  return control == jump || control == conditional || control == call || control == indirect_jump;
}

// What the timed and the functional run share: how waves start, step, end and fault.
//
// Waves execute in straight runs. Only a run's first instruction can touch anything outside its wave, and only its
// last can leave the straight path, so executing the whole run when the first issues is the same as executing each
// at its own issue, and far kinder to the host's caches.
class RunContext {
 public:
  struct Manner {
    std::optional<SliceOf> skips_to;  // leaves out all other work, and the stores to global memory
    bool runs_ahead = false;          // see falls_into_early_access
  };

  // At most `slots` waves are alive at once.
  RunContext(const Launch& launch, isa::Memory& memory, const RunOptions& options, uint32_t slots, Manner manner);

  const Launch& launch() const { return launch_; }
  // The kernel's instructions, and those of every function that it may call.
  uint32_t reach_begin() const { return reach_begin_; }
  uint32_t reach_end() const { return reach_end_; }
  bool checks_paths() const { return static_findings_ != 0; }
  // Whether workgroups may talk to each other, so that their order matters. With a slice, only what it needs counts.
  bool groups_communicate() const { return groups_communicate_; }
  // Of the code's instructions.
  double share_computed() const {
    return static_cast<double>(work_->between(reach_begin_, reach_end_ - 1).size()) / (reach_end_ - reach_begin_);
  }
  bool drops_stores() const { return dropped_stores_.has_value(); }
  bool needs_values() const { return dropped_stores_ && dropped_stores_->has_thrown(); }

  // Then one will do for all workgroups of a host thread.
  bool lds_is_unused() const { return drops_stores() && !lds_steers_; }
  std::span<uint8_t> fresh_lds(std::pmr::vector<uint8_t>& storage) const;

  void start(RunningWave& wave, uint64_t group, uint32_t wave_in_group, uint32_t slot, std::span<uint8_t> lds,
             isa::Footprint& footprint, PathTree& paths);

  // A slice's registers are few, so all are asked for at once.
  void prefetch(const RunningWave& wave) const {
    constexpr size_t kMostRegisters = 48;
    if (wave.registers.size() <= kMostRegisters)
      prefetch_bytes(wave.registers.data(), wave.registers.size() * sizeof(isa::Lanes));
  }

  // Executes the run that starts at the wave's next instruction, and returns its last one.
  uint32_t run(RunningWave& wave) {
    isa::Wave& state = wave.state;
    const uint32_t first = state.next;
    const uint32_t last = run_ends_[first];
    const uint64_t lds_lanes = (edges_[first] & kMayReachLds) != 0 ? isa::active_lanes(state) : 0;
    state.next = last + 1;
    for (uint32_t begin = first; begin <= last;) {
      const MaskedPart part = masked_parts_[begin];
      if (const uint64_t idle = ~state.exec(); idle != 0)
        wave.masked_flops += uint64_t{part.lane_flops} * std::popcount(idle);
      for (const WorkList::Item& item : work_->between(begin, part.last)) {
        try {
          item.instruction->semantics(state, *item.instruction);
        } catch (...) {
          rethrow_at(wave, item.index);
        }
      }
      begin = part.last + 1;
    }
    if (lds_lanes != 0) stray_lds_->watch(first, wave.number, lds_lanes, *state.footprint);
    if (wave.followed) follow(wave, first, last);
    return last;
  }

  // Whether the run that ends here leads straight to an access whose time only a race could show: a load that is not
  // coherent, or a write to an LDS that steers nothing. Its run may be executed at once too.
  bool falls_into_early_access(uint32_t last) const { return (edges_[last] & kFallsIntoEarlyAccess) != 0; }

  // Whether it reads and writes global memory in one step, so that no other unit may run meanwhile.
  bool needs_memory_alone(uint32_t first) const { return (edges_[first] & kNeedsMemoryAlone) != 0; }

  // Whether the branch that ended the run jumped. Call it before settle().
  bool jumped(RunningWave& wave, uint32_t last) const;

  // Ends the wave, or starts a snippet's next iteration, if the run reached the end.
  void settle(RunningWave& wave, uint32_t last) const {
    if ((edges_[last] & kEndsWave) != 0 || (edges_[wave.state.next] & kEndsBody) != 0) leave_body(wave, last);
  }

  // Keeps wave 0's registers.
  void finish(RunningWave& wave, Profile& profile) const;
  // Fills in what does not depend on timing, from how often the run at each instruction was executed. The findings
  // of the paths are in `profile` already.
  void conclude(std::span<const uint64_t> run_counts, Profile& profile) const;

  KernelFault fault(const RunningWave& wave, uint32_t instruction, const std::string& message, int lane = -1) const;
  KernelFault cycle_limit(const RunningWave& wave, uint32_t instruction) const;
  // For the wave that a DeadlockWatch found.
  KernelFault deadlock(const RunningWave& wave, std::string_view hint) const;

 private:
  enum Edge : uint8_t {
    kEndsWave = 1,
    kEndsBody = 2,
    kFallsIntoEarlyAccess = 4,
    kMayReachLds = 8,
    kNeedsMemoryAlone = 16
  };

  // The rest of a run, as far as its floating-point work is under one value of EXEC.
  struct MaskedPart {
    uint32_t last = 0;
    uint32_t lane_flops = 0;
  };

  void list_work(Manner manner);
  void find_masked_parts();
  void size_registers();
  uint32_t size_lds() const;
  void find_runs(bool one_at_a_time, SliceOf goal);
  [[noreturn]] void rethrow_at(const RunningWave& wave, uint32_t instruction) const;
  void leave_body(RunningWave& wave, uint32_t last) const;
  void follow(RunningWave& wave, uint32_t first, uint32_t last) const;
  void find_stretches();

  const Launch& launch_;
  const isa::Program& program_;
  std::optional<WorkList> work_;
  std::optional<isa::DroppedStores> dropped_stores_;
  bool groups_communicate_ = false;
  bool lds_steers_ = true;  // what is read from it may reach an address, a branch or EXEC
  const isa::Instruction* code_;
  isa::Memory& memory_;
  Cycle max_cycles_;
  Abi abi_;
  uint32_t reach_begin_ = 0;
  uint32_t reach_end_ = 0;
  uint32_t lds_bytes_ = 0;
  uint32_t vgprs_ = 0;
  uint32_t agprs_ = 0;
  std::vector<uint32_t> run_ends_;
  std::vector<MaskedPart> masked_parts_;
  mutable std::atomic<uint64_t> masked_flops_ = 0;
  std::vector<uint8_t> edges_;
  size_t static_findings_ = 0;
  std::vector<uint32_t> stretch_ends_;  // if there are any: where the straight code from each instruction ends
  std::optional<StrayLds> stray_lds_;   // if findings are wanted
};

}  // namespace gcnsim::sim
