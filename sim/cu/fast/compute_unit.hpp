#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/cu/fast/simd_ports.hpp"
#include "sim/cu/fast/stall_ledger.hpp"
#include "sim/cu/fast/wave_clock.hpp"
#include "sim/cu/fast/wave_driver.hpp"

namespace gcnsim::sim {

constexpr uint32_t kSlotsPerSimd = 10;
constexpr uint32_t kSlotsPerUnit = kSlotsPerSimd * kSimds;

constexpr uint32_t kTrackedLines = 1024;

// What some compute units of one run share.
struct RunLog {
  RunLog(const Gpu& description, std::span<const IssueCost> instruction_costs)
      : gpu(description),
        costs(instruction_costs),
        ledger(costs.size()),
        has_priorities(std::ranges::count(costs, isa::Control::set_priority, &IssueCost::control) != 0) {}

  const Gpu& gpu;
  std::span<const IssueCost> costs;
  StallLedger ledger;
  std::vector<std::optional<Cycle>> first_issues;  // by wave 0, if that runs here
  bool has_priorities;
  Observer* observer = nullptr;
  std::vector<Cycle> late_ends;  // for the observer: the real `done` of each event whose own rested on an answer
  // Nothing can push a line of the code out of the instruction cache, once it is there, and it has at most
  // kTrackedLines lines.
  bool code_fits = true;
  Cycle wave_cycles = 0;
  Cycle end = 0;
  uint32_t peak_waves_per_simd = 0;
};

// The decoder, the four SIMDs that it visits in turn, and the barriers. Idle cycles are skipped, not ticked.
// sim/cu/plain_compute_unit.cpp has the same rules in plain words: read that first, and change the two together.
class ComputeUnit {
 public:
  struct Arrival {
    uint64_t wave = 0;
    uint64_t group = 0;
    uint32_t barrier = 0;  // the same for the waves of a workgroup, and below kSlotsPerUnit
    uint32_t entry = 0;
    Cycle cycle = 0;
    uint32_t simd = kSimds;  // a SIMD that has room, or kSimds for the unit's own choice
  };

  ComputeUnit(RunLog& log, WaveDriver& driver, uint32_t number, uint32_t waves_per_simd);

  uint32_t free_slots() const { return kSimds * waves_per_simd_ - resident_; }
  bool has_waves() const { return resident_ != 0; }
  // Gives the wave a slot on the emptiest SIMD, taking them in turn, and returns it.
  uint32_t admit(const Arrival& arrival);

  // The next cycle at which a wave may issue, or kNever.
  Cycle next_event() const;
  // These ask the host's cache for what running until `limit` will touch. Each reads what the one before asked for.
  void prefetch_arbiter() const;
  uint64_t prefetch_waves(Cycle limit) const;    // returns their slots
  bool prefetch_accesses(uint64_t slots) const;  // returns whether a vector access may be near
  // Simulates every turn before `limit`.
  void run_until(Cycle limit) {
    limit_ = std::min(limit, stop_);
    take_turns_(*this);
    stop_ = kNever;
  }
  // For the driver: brings forward the limit of this call of run_until(), or else of the next.
  void stop_at(Cycle limit) {
    stop_ = std::min(stop_, limit);
    limit_ = std::min(limit_, limit);
  }

  // The limit at which it stopped, if it waits for answers, or else kNever. No answer wakes a wave before that.
  Cycle waits_since() const { return unanswered_.empty() ? kNever : limit_; }
  // Takes the driver's answers. Call it before running again.
  void resume();

  // The slot and instruction of the oldest wave that is not waiting at a barrier.
  std::pair<uint32_t, uint32_t> oldest_runner() const;

 private:
  struct alignas(64) Slot {
    const IssueCost* op = nullptr;  // the next instruction
    const uint64_t* accesses = nullptr;
    uint32_t index = 0;
    uint32_t next_run = 0;   // the first instruction that has not been executed
    uint32_t leaves_at = 0;  // the run's last instruction, if the wave does not go straight on from it
    uint8_t place = 0;       // in its SIMD's order
    uint8_t id = 0;
    bool watched = false;
    bool taken = false;
    uint32_t after_run = 0;
    uint32_t fetched_line = 0;
    uint32_t last_issued = 0;
    uint8_t priority = 0;
    uint8_t barrier = 0;
    isa::Counts unanswered{};
    WaveClock clock;
    Arrival arrival;
  };

  // An access or a fetch whose end the wave has yet to learn.
  struct Unanswered {
    uint32_t slot;
    uint32_t instruction;
    Cycle known;  // what it waits for besides
    bool asks_driver;
    bool is_fetch;
  };

  static constexpr uint32_t kPlaces = 12;  // kSlotsPerSimd, rounded up to whole host vectors

  // Its waves are in the order in which they win: by priority, then by age.
  struct Simd {
    Simd() { ready.fill(kNever); }
    // The places of the waves that could issue now, were each alone.
    uint32_t due(Cycle now) const;
    Cycle next_due() const;

    alignas(64) std::array<Cycle, kPlaces> ready;  // by the wave's own rules; kNever for an empty place
    std::array<int64_t, kPortCount> wanting{};     // for each port, the places of the waves that want it
    SimdPorts units;
    std::array<uint8_t, kSlotsPerSimd> slots{};
    std::array<Port, kSlotsPerSimd> ports{};
    bool reorder = false;
    uint32_t count = 0;
  };

  struct Barrier {
    uint64_t members = 0;  // by slot
    uint64_t waiting = 0;
  };

  static void take_turns(ComputeUnit& unit);
  void take_turn(uint32_t simd_number, Cycle now);
  uint32_t issue(Simd& simd, Slot& wave, Cycle now);
  bool start_run(Slot& wave, Cycle now);
  uint32_t stop_before_turn(Cycle now);
  bool is_routine(const Slot& wave, const IssueCost& op, uint32_t index) const;
  bool is_cached(const IssueCost& op) const;
  bool may_issue_early(const Slot& wave, const IssueCost& op) const;
  void issue_routine(Slot& wave, const IssueCost& op, Cycle now);
  void book_ahead(Simd& simd, Slot& wave);
  bool issue_special(Simd& simd, Slot& wave, Cycle now);
  Cycle serve_memory(Slot& wave, Cycle now);
  void step(Simd& simd, Slot& wave);
  bool needs_answer(const Slot& wave, Cycle bound) const;
  void prepare(Simd& simd, Slot& wave);
  Cycle fetch_line(Slot& wave, Cycle ready);
  Cycle wait_for_line(Slot& wave, Cycle ready, Cycle arrives);
  void park(Simd& simd, const Slot& wave);
  void finish(Simd& simd, Slot& wave);
  void release_if_complete(Barrier& barrier, Cycle now, uint32_t culprit);
  void retire();
  void sort(Simd& simd);
  void renumber(Simd& simd);
  void charge(const Slot& wave, uint32_t instruction, Stamp blame, Cycle begin, Cycle end);
  void report_issue(const Slot& wave, Cycle now, Cycle done);

  RunLog& log_;
  const Gpu& gpu_;
  WaveDriver& driver_;
  void (*take_turns_)(ComputeUnit&);  // compiled for this host
  uint32_t number_;
  uint32_t waves_per_simd_;
  uint32_t line_shift_;
  bool books_ahead_ = false;
  Cycle now_ = 0;
  Cycle limit_ = 0;
  Cycle stop_ = kNever;
  MemoryCost vector_cost_;  // of the access that is being issued
  uint32_t resident_ = 0;
  uint32_t next_simd_ = 0;
  uint64_t occupied_ = 0;  // by slot
  uint64_t finished_ = 0;  // by slot: ended, but not yet retired
  uint64_t parked_ = 0;    // by slot: its next instruction needs an answer
  std::vector<Unanswered> unanswered_;
  std::array<Cycle, kSimds> next_turns_;
  std::array<Simd, kSimds> simds_;
  MemoryPipes pipes_;
  std::array<uint64_t, kTrackedLines / 64> cached_lines_{};  // a bit for each, by line number modulo the size
  std::array<Barrier, kSlotsPerUnit> barriers_;
  std::array<Slot, kSlotsPerUnit> slots_;
};

}  // namespace gcnsim::sim
