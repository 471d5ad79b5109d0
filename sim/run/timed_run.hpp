#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sim/cu/fast/compute_unit.hpp"
#include "sim/memory/memory_system.hpp"
#include "sim/run/access_timer.hpp"
#include "sim/run/deadlock_watch.hpp"
#include "sim/run/large_pages.hpp"
#include "sim/run/run_context.hpp"

namespace gcnsim::sim {

// One launch on the whole GPU: the dispatchers, and the compute units with the waves that they execute.
class TimedRun {
 public:
  TimedRun(MemorySystem& caches, const Launch& launch, isa::Memory& memory, const RunOptions& options);
  ~TimedRun();

  Profile run();

 private:
  class Unit;
  struct Destroy {
    void operator()(Unit* unit) const;
  };

  // Workgroups are dealt to the dies in turn, and each die hands out its own in order.
  struct Dispatcher {
    uint64_t next_group = 0;
    Channel queue;
  };

  void fill_units();
  // Gives the unit the next workgroup, if there is one and it fits.
  bool dispatch(Unit& unit, Cycle now, Cycle floor);
  void look_for_deadlock();
  [[noreturn]] void stop_at_limit() const;
  void collect();

  MemorySystem& caches_;
  const Gpu& gpu_;
  const Launch& launch_;
  const RunOptions& options_;
  Occupancy occupancy_;
  uint32_t unit_count_;
  // Waves execute some loads before they issue: see RunContext::falls_into_early_load.
  bool loads_ahead_;
  LargePages large_pages_;
  std::pmr::monotonic_buffer_resource storage_;  // of the units and their waves
  RunContext context_;
  RunLog log_;
  AccessTimer timer_;
  std::vector<Dispatcher> dispatchers_;
  std::vector<std::unique_ptr<Unit, Destroy>> units_;
  std::vector<uint64_t> run_counts_;
  std::vector<uint64_t> taken_;
  int64_t dispatch_ticks_ = 0;
  uint64_t started_waves_ = 0;
  DeadlockWatch watch_;
  Progress progress_;
  Profile profile_;
};

}  // namespace gcnsim::sim
