#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "sim/cu/fast/compute_unit.hpp"
#include "sim/run/access_timer.hpp"
#include "sim/run/dispatcher.hpp"
#include "sim/run/running_wave.hpp"

namespace gcnsim::sim {

struct RunSetting;
struct ShardState;

// A compute unit with its waves' registers, its workgroups' LDS and its caches.
class RunningUnit final : public WaveDriver {
 public:
  RunningUnit(RunSetting& setting, ShardState& shard, uint32_t number);

  ComputeUnit& timing() { return timing_; }
  uint32_t number() const { return number_; }
  RunningWave& wave(uint32_t slot) { return residents_[slot].wave; }
  void list_live_waves(std::vector<RunningWave*>& live);

  // Keeps room for one more workgroup, if there is one and it fits.
  bool reserve_room();
  // Into room that was reserved.
  void start_group(const Dispatcher::Start& start);
  bool expects_answers() const { return !questions_.empty() || l1_.expects_answers(); }
  // Then call this once, after the next Exchange::deliver.
  void take_answers();

  // Asks the host's cache for what it will touch, in steps that each read what the one before asked for.
  static constexpr size_t kPrefetchSteps = 3;
  void prefetch(size_t step, Cycle limit);

  Run run(uint32_t slot, uint32_t first, Cycle now) override;
  MemoryCost memory_cost(const uint64_t*& accesses, uint32_t instruction, Cycle start) override;
  Cycle fetch(uint32_t instruction, Cycle wanted) override;
  Cycle answer() override;
  void complete(IssueEvent& event) override;
  void retired(uint32_t slot, Cycle now, bool last_of_group) override;

 private:
  struct Resident {
    explicit Resident(std::pmr::memory_resource* storage);

    AccessQueue queue;
    RunningWave wave;
  };

  struct Question {
    Due due;
    Cycle start;
    uint32_t instruction;  // or none, for a fetch
  };

  RunSetting& setting_;
  ShardState& shard_;
  uint32_t number_;
  uint32_t reserved_groups_ = 0;
  uint64_t exec_ = 0;
  uint64_t groups_in_use_ = 0;
  std::vector<Question> questions_;
  size_t answered_ = 0;
  uint64_t prefetched_slots_ = 0;
  ReadCache& scalar_cache_;
  ReadCache& instruction_cache_;
  std::pmr::vector<Resident> residents_;  // by slot
  VectorCache l1_;
  ComputeUnit timing_;
  std::pmr::vector<std::pmr::vector<uint8_t>> lds_;  // for each workgroup that fits
  std::array<uint8_t, kSlotsPerUnit> places_{};
};

}  // namespace gcnsim::sim
