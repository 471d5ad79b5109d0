#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "sim/gpu.hpp"
#include "sim/memory/channel.hpp"

namespace gcnsim::sim {

// The memory channels. Each moves data at its peak rate, and owes time for what it moves; when the debt is large
// enough it pays in one long pause, as for a refresh. So the sustained rate is exact, an idle channel has its plain
// latency, and latency rises well before the bandwidth runs out.
class Dram {
 public:
  Dram(const Gpu& gpu, uint32_t channels);

  // When the data is back. See Channel::serve for `floor`.
  Cycle read(uint32_t channel, Cycle floor, Cycle arrival, uint32_t bytes) {
    return serve(channels_[channel], floor, arrival, bytes, false) + latency_;
  }

  // When the data has been accepted.
  Cycle write(uint32_t channel, Cycle floor, Cycle arrival, uint32_t bytes) {
    return serve(channels_[channel], floor, arrival, bytes, true);
  }

  // Starts time again.
  void restart();

 private:
  struct State {
    Channel queue;
    int64_t debt = 0;  // in a Duration's ticks
    bool writing = false;
  };

  Cycle serve(State& channel, Cycle floor, Cycle arrival, uint32_t bytes, bool write) const {
    Duration service = peak_byte_.times(bytes);
    channel.debt += (write ? write_debt_ : read_debt_).times(bytes).ticks;
    channel.debt += channel.writing && !write ? turnaround_.ticks : 0;
    channel.writing = write;
    if (channel.debt >= pause_.ticks) service.ticks += std::exchange(channel.debt, 0);
    return channel.queue.serve(floor, arrival, service);
  }

  std::vector<State> channels_;
  Duration peak_byte_;
  Duration read_debt_;  // for a byte
  Duration write_debt_;
  Duration pause_;
  Duration turnaround_;
  Cycle latency_;
};

}  // namespace gcnsim::sim
