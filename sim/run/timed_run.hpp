#pragma once

#include <oneapi/tbb/partitioner.h>

#include <cstdint>
#include <memory>
#include <vector>

#include "sim/run/deadlock_watch.hpp"
#include "sim/run/shard.hpp"

namespace gcnsim::sim {

// One launch on the whole GPU, in rounds. In each, the shards run a slice of time, and then the shared caches answer
// what they asked. How units are sharded depends on the GPU alone, so the host's threads change nothing.
class TimedRun {
 public:
  TimedRun(MemorySystem& caches, const Launch& launch, isa::Memory& memory, const RunOptions& options);

  // Throws isa::ValuesNeeded if it has to be run again with results.
  Profile run();

 private:
  void build_units();
  void run_round(Cycle begin, Cycle end);
  void run_shards(Cycle end);
  void serve_requests();
  void fill_vacancies(Cycle floor);
  template <class Body>
  void for_each_part(size_t count, bool spreads, tbb::affinity_partitioner& partitioner, const Body& body);
  Cycle next_event() const;
  void note_pace(Cycle now) const;
  void look_for_deadlock();
  void stop_at_limit() const;
  void collect();

  const Launch& launch_;
  const RunOptions& options_;
  RunSetting setting_;
  std::vector<uint32_t> shard_of_unit_;
  Exchange exchange_;
  std::vector<std::unique_ptr<Shard>> shards_;
  std::vector<RunningUnit*> units_;
  bool buffers_stores_;
  bool threads_;
  uint64_t last_work_ = UINT64_MAX;  // instructions in the last round
  std::vector<Vacancy> vacancies_;
  std::array<tbb::affinity_partitioner, 3> partitioners_;
  DeadlockWatch watch_;
  Progress progress_;
  double parallel_seconds_ = 0;  // in steps that can use several threads
};

}  // namespace gcnsim::sim
