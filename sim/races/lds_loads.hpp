#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "isa/check/finding.hpp"
#include "isa/program.hpp"
#include "sim/events.hpp"
#include "sim/races/ordering.hpp"

namespace gcnsim::sim {

// A load into LDS, which has not landed when its bytes are touched.
constexpr const char* kLdsLoadOrder = "lds-load-order";
// A load into LDS, over bytes that an earlier LDS instruction may not have reached yet.
constexpr const char* kLdsLoadOverwrite = "lds-load-overwrite";

inline bool loads_into_lds(const isa::Instruction& instruction) {
  return instruction.to_lds && instruction.opcode->access == isa::Access::load;
}

// Follows loads into LDS by address, through a functional run. They take the vector memory path, so neither program
// order nor a barrier orders them with LDS instructions: only a wait of the wave that issued the earlier one does.
class LdsLoads {
 public:
  LdsLoads(const isa::Program& program, uint32_t waves_per_group, Ordering& ordering)
      : program_(program), waves_per_group_(waves_per_group), ordering_(ordering), waves_(waves_per_group) {}

  void start_group() { waves_.assign(waves_per_group_, {}); }
  // For every instruction. `access` is its number in the Ordering, if it has one.
  void issued(const IssueEvent& event, uint32_t access);
  void end_wave(uint64_t wave);

  std::vector<isa::Finding> findings() const;
  // The LDS accesses that have run, and the waits that have completed a load into LDS.
  const std::set<uint32_t>& followed() const { return followed_; }

 private:
  using ByteRanges = std::vector<std::pair<uint32_t, uint32_t>>;  // begins and ends, in order

  struct Operation {
    uint32_t instruction = 0;
    uint64_t number = 0;  // in its queue, from 1
    ByteRanges bytes;
    uint32_t completion = 0;  // once a wait has shown it complete: that moment, as an access of the Ordering
  };

  // A wave's operations that complete in order, with those in flight that touch LDS.
  struct Queue {
    uint64_t issued = 0;
    std::vector<std::shared_ptr<Operation>> in_flight;
  };
  using Queues = std::array<Queue, 2>;  // for kVmCount and kLgkmCount

  struct Arrival {
    uint32_t barrier = isa::kNoInstruction;
    Queues queues;
  };

  struct WaveState {
    Queues queues;
    uint32_t barriers = 0;
    // At its last two barriers, by their number's parity: a wave runs at most one ahead of the others.
    std::array<Arrival, 2> arrivals;
  };

  // An instruction that met an operation in flight, and the wait that cures it.
  struct Clash {
    uint32_t cause = 0;
    uint32_t barrier = isa::kNoInstruction;  // before which to wait, if the cause is another wave's
    uint64_t count = 0;
    uint32_t address = 0;
    uint32_t wave = 0;  // both within the workgroup
    uint32_t cause_wave = 0;
  };

  WaveState& state_of(uint64_t wave) { return waves_[wave % waves_per_group_]; }
  // Completes the operations that have so many younger ones, and returns whether there were any.
  bool complete(uint64_t wave, isa::Counter counter, uint64_t younger);
  void look_for_clashes(const IssueEvent& event, uint32_t access, const ByteRanges& bytes, isa::Counter counter);
  isa::Finding describe(uint32_t instruction, isa::Counter counter, const Clash& clash) const;

  const isa::Program& program_;
  uint32_t waves_per_group_;
  Ordering& ordering_;
  std::vector<WaveState> waves_;
  std::map<std::pair<uint32_t, isa::Counter>, Clash> clashes_;
  std::set<uint32_t> followed_;
};

}  // namespace gcnsim::sim
