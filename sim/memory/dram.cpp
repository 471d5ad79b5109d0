#include "sim/memory/dram.hpp"

#include <cmath>

namespace gcnsim::sim {

Dram::Dram(const Gpu& gpu, uint32_t channels) : channels_(channels) {
  const double cycles_per_ns = gpu.clock_mhz / 1e3;
  const double byte = channels / gpu.dram.gbs * cycles_per_ns;
  peak_byte_ = Duration(byte);
  read_debt_ = Duration(byte / gpu.dram.read_efficiency - byte);
  write_debt_ = Duration(byte / gpu.dram.write_efficiency - byte);
  pause_ = Duration(gpu.dram.pause_ns * cycles_per_ns);
  turnaround_ = Duration(gpu.dram.turnaround_ns * cycles_per_ns);
  latency_ = std::llround(gpu.dram.latency_ns * cycles_per_ns);
  restart();
}

// The channels start with different debts, so that they do not all pause at once.
void Dram::restart() {
  const auto count = static_cast<int64_t>(channels_.size());
  for (int64_t i = 0; i < count; ++i) channels_[i] = {.debt = pause_.ticks * i / count};
}

}  // namespace gcnsim::sim
