#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "sim/stall.hpp"

namespace gcnsim::sim {

// A fixed-point time, for services that take a fraction of a cycle.
struct Duration {
  static constexpr int kFractionBits = 16;

  Duration() = default;
  explicit Duration(double cycles) : ticks(std::llround(cycles * (1 << kFractionBits))) {}
  Duration times(int64_t count) const {
    Duration total;
    total.ticks = ticks * count;
    return total;
  }

  int64_t ticks = 0;
};

// Something with a fixed throughput, and a queue in front of it.
class Channel {
 public:
  // When the service of a request that comes at `arrival` starts.
  //
  // Compute units are simulated a slice of time at once, so a shared channel sees requests out of order. It therefore
  // works from `floor`, the start of the slice, and never idles for a request from the slice's future: throughput is
  // exact, and a queueing delay is wrong by less than a slice. An instruction fetch is dated back, to before the floor.
  Cycle serve(Cycle floor, Cycle arrival, Duration service) {
    const int64_t start = std::max(free_, std::min(floor, arrival) << Duration::kFractionBits);
    free_ = start + service.ticks;
    return std::max(arrival, start >> Duration::kFractionBits);
  }

  // For a channel whose requests come in order.
  Cycle serve(Cycle arrival, Duration service) { return serve(arrival, arrival, service); }

 private:
  int64_t free_ = 0;
};

}  // namespace gcnsim::sim
