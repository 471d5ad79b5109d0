#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <vector>

#include "isa/semantics/store_buffer.hpp"
#include "sim/memory/exchange.hpp"
#include "sim/memory/memory_system.hpp"
#include "sim/run/event_delay.hpp"
#include "sim/run/large_pages.hpp"
#include "sim/run/run_context.hpp"
#include "sim/run/running_unit.hpp"

namespace gcnsim::sim {

// What all compute units of a timed run share. While units run at once, they only read it.
struct RunSetting {
  MemorySystem& caches;
  const Gpu& gpu;
  Occupancy occupancy;
  uint32_t unit_count;
  SharedArena storage;  // of the units and their waves
  RunContext context;
  std::vector<IssueCost> costs;
  Dispatcher dispatcher;
  bool memory_alone = true;  // units take turns, and write straight to memory
  Profile profile;

  bool is_alone() const { return unit_count == 1; }
};

struct Vacancy {
  Cycle cycle;
  RunningUnit* unit;
};

struct Work {
  uint64_t instructions = 0;
  uint64_t waves_done = 0;
};

// What the units of one shard write.
struct ShardState {
  ShardState(const RunSetting& setting, MemoryPort& own_port);

  AccessTimer timer;
  MemoryPort& port;
  RunLog log;
  isa::StoreBuffer stores;
  PathTree paths;
  std::pmr::vector<uint8_t> unused_lds;
  ZeroedArray<uint64_t> run_counts;
  ZeroedArray<uint64_t> taken;
  std::vector<Vacancy> vacancies;
  Work work;
  std::vector<Work> work_by_die;  // if a part of the launch is timed
  bool wants_memory_alone = false;
};

// The compute units that one host thread runs at a time. They share nothing with other shards but the L2 and beyond.
class Shard : public ShardState {
 public:
  Shard(RunSetting& setting, Exchange& exchange, uint32_t number, Observer* observer);

  RunningUnit& add_unit(uint32_t number);
  void give(RunningUnit& unit, const Dispatcher::Start& start);

  // Takes in answers and new workgroups, and runs each unit until `end` or until it needs the others.
  void run_until(Cycle end);
  // Nothing happens here before this.
  Cycle next_event() const { return next_event_; }

  // What run_until() threw, and the unit that did.
  std::exception_ptr failure;
  uint32_t failed_unit = UINT32_MAX;

 private:
  struct Destroy {
    void operator()(RunningUnit* unit) const { std::destroy_at(unit); }
  };

  struct Member {
    std::unique_ptr<RunningUnit, Destroy> unit;
    Cycle next_event = kNever;
    bool expects_answers = false;
    std::vector<Dispatcher::Start> arrivals;
  };

  void run_member(Member& member, Cycle end);

  RunSetting& setting_;
  Exchange& exchange_;
  Observer* observer_;
  EventDelay events_;
  std::vector<Member> members_;
  std::vector<Member*> busy_;  // in this round
  Cycle next_event_ = kNever;
};

}  // namespace gcnsim::sim
