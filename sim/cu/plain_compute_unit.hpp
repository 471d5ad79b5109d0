#pragma once

#include <array>
#include <functional>
#include <list>
#include <span>
#include <vector>

#include "sim/cu/plain_wave.hpp"
#include "sim/events.hpp"

namespace gcnsim::sim {

// One instruction that a wave executes.
struct PathStep {
  uint32_t instruction = 0;
  bool taken = false;  // a branch that jumps
  MemoryCost memory;   // of a memory instruction
};

// What a wave executes, up to its s_endpgm.
using Path = std::vector<PathStep>;
using Workgroup = std::vector<Path>;

// The compute unit of docs/timing-model.md, a clock at a time. Start reading here. Launches run on the one in fast/,
// and a test holds that equal to this, stall by stall.
class PlainComputeUnit {
 public:
  // `cached_from(instruction)` is the cycle from which the instruction cache holds it.
  PlainComputeUnit(const Gpu& gpu, std::span<const isa::Instruction> code, uint32_t waves_per_simd,
                   std::function<Cycle(uint32_t)> cached_from, Observer& observer)
      : gpu_(gpu),
        code_(code),
        waves_per_simd_(waves_per_simd),
        cached_from_(std::move(cached_from)),
        observer_(observer) {}

  // Starts each workgroup as soon as it fits, which each must, and returns the cycle at which the last wave ends.
  Cycle run(std::span<const Workgroup> workgroups);

 private:
  struct Wave {
    uint64_t number = 0;  // in the order of their starts
    uint64_t group = 0;
    std::span<const PathStep> path;  // what is left of it
    PlainWave rules;
    Cycle first_turn = 0;
    int priority = 0;
    std::optional<Cycle> ready_since;  // by its own rules, while it waits for a unit
    std::optional<Cycle> at_barrier_since;
    uint32_t barrier = 0;          // the instruction
    std::optional<Hold> released;  // from it
  };

  // Each Hold says until when a unit is in use, and by whom.
  struct Simd {
    std::list<Wave> waves;
    Hold valu;
    Hold second_valu;  // the place for a plain instruction, which on gfx942 is still free after another plain one
    Hold matrix;
    Hold scalar;
    Hold lds;
    Hold vector_memory;
    Hold exporter;
    Hold branch;
  };

  void tick(Cycle now);
  void take_turn(Wave& wave, uint32_t simd, Cycle now);
  bool waits_at_barrier(Wave& wave, Cycle now);
  Hold unit_for(const isa::Instruction& instruction, const Simd& simd) const;
  void issue(Wave& wave, uint32_t simd, Cycle now);
  void take_unit(uint32_t index, Simd& simd, Cycle now) const;
  void send_to_memory(Wave& wave, const PathStep& step, uint32_t simd, Cycle now);
  void open_barrier_if_all_wait(uint64_t group, uint32_t culprit, Cycle now);
  void start_workgroups(Cycle now);
  size_t resident_waves() const;
  void charge(const Wave& wave, uint32_t instruction, const Hold& hold, Cycle begin, Cycle end) const;

  const Gpu& gpu_;
  std::span<const isa::Instruction> code_;
  uint32_t waves_per_simd_;
  std::function<Cycle(uint32_t)> cached_from_;
  Observer& observer_;

  std::array<Simd, kSimds> simds_;
  MemoryPipes pipes_;
  std::span<const Workgroup> waiting_groups_;
  uint64_t started_groups_ = 0;
  uint64_t started_waves_ = 0;
  uint32_t next_simd_ = 0;
  Cycle end_ = 0;
};

}  // namespace gcnsim::sim
