#pragma once

#include <cstdint>
#include <vector>

namespace gcnsim::sim {

// One execution of a memory instruction by a wave. Accesses are numbered from 1, in the order in which they ran.
struct AccessRecord {
  uint32_t wave = 0;
  uint32_t group = 0;
  uint32_t instruction = 0;
  uint32_t barriers = 0;  // that its wave had passed
};

// Which accesses of a functional run are bound to happen before which others, whatever the timing.
class Ordering {
 public:
  enum class Order : uint8_t {
    none,
    certain,     // by program order or a barrier
    by_signals,  // the later one's wave has seen an atomic or a flag that was written after the earlier one
  };

  void start_wave(uint32_t wave, uint32_t group);
  void pass_barrier(uint32_t wave) { ++waves_[wave].barriers; }
  // Numbers a new access.
  uint32_t record(uint32_t wave, uint32_t instruction);
  const AccessRecord& operator[](uint32_t access) const { return accesses_[access]; }

  // Another wave may learn of `write`, and so of all that came before it.
  void signal(uint32_t write);
  // `read` has seen the value of `write`.
  void receive(uint32_t read, uint32_t write);

  Order order(uint32_t earlier, uint32_t later) const {
    const AccessRecord& one = accesses_[earlier];
    const AccessRecord& other = accesses_[later];
    if (one.wave == other.wave || (one.group == other.group && one.barriers < other.barriers)) return Order::certain;
    return signalled(earlier, later) ? Order::by_signals : Order::none;
  }

 private:
  struct Signals {
    uint32_t sent = 0;  // the latest access of each kind
    uint32_t received = 0;
  };
  struct WaveState {
    uint32_t group = 0;
    uint32_t barriers = 0;
    Signals signals;
  };

  bool signalled(uint32_t earlier, uint32_t later) const;

  std::vector<AccessRecord> accesses_{AccessRecord{}};
  std::vector<WaveState> waves_;
  std::vector<Signals> groups_;
};

}  // namespace gcnsim::sim
