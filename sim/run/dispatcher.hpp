#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/gpu.hpp"
#include "sim/launch/launch.hpp"
#include "sim/memory/channel.hpp"

namespace gcnsim::sim {

// Workgroups are dealt to the dies in turn, and each die hands out its own in order.
class Dispatcher {
 public:
  struct Start {
    uint64_t group = 0;
    Cycle cycle = 0;
  };

  // It runs only the `chosen` workgroups, if there are any.
  Dispatcher(const Gpu& gpu, const Launch& launch, uint32_t units, std::span<const uint64_t> chosen)
      : figures_(gpu.dispatch),
        launch_(launch),
        chosen_(chosen),
        count_(chosen.empty() ? launch.groups_run() : chosen.size()),
        dies_(std::min<uint32_t>(gpu.dies, units)) {
    for (size_t die = 0; die < dies_.size(); ++die) dies_[die].next = die;
  }

  // A snippet is a stretch out of the middle of some kernel, so it pays for no launch.
  Cycle latency() const { return launch_.kernel->is_snippet() ? 0 : figures_.latency; }

  // Of the unit's next workgroup, or 0 if none is left.
  uint32_t next_waves(uint32_t unit) const {
    const uint64_t turn = dies_[unit % dies_.size()].next;
    return turn < count_ ? launch_.waves_in_group(group_at(turn)) : 0;
  }

  // See Channel::serve for `floor`.
  Start dispatch(uint32_t unit, Cycle now, Cycle floor) {
    const uint32_t waves = next_waves(unit);
    Die& die = dies_[unit % dies_.size()];
    Start start{group_at(die.next), now};
    die.next += dies_.size();
    started_waves_ += waves;
    if (launch_.kernel->is_snippet()) return start;
    const Duration time(std::max(figures_.group_cycles, figures_.wave_cycles * waves));
    busy_ticks_ += time.ticks;
    start.cycle = die.queue.serve(floor, now, time) + latency();
    return start;
  }

  uint64_t started_waves() const { return started_waves_; }
  Cycle busy_cycles() const { return busy_ticks_ >> Duration::kFractionBits; }

 private:
  struct Die {
    uint64_t next = 0;
    Channel queue;
  };

  uint64_t group_at(uint64_t turn) const { return chosen_.empty() ? turn : chosen_[turn]; }

  const DispatchFigures& figures_;
  const Launch& launch_;
  std::span<const uint64_t> chosen_;
  uint64_t count_;
  std::vector<Die> dies_;
  uint64_t started_waves_ = 0;
  int64_t busy_ticks_ = 0;
};

}  // namespace gcnsim::sim
